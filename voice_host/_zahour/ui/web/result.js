// Who won, and why the game ended.

import { honours, records } from "./company.js";
import { findPlayer } from "./pieces.js";
import { counted, h, joined, token, typeset } from "./shell/shell.js";

const ENDINGS = {
  connected: "Strany jsou spojené.",
  cards: "Jeden z hráčů položil všechny své kartičky.",
  blocked: "Protilehlé strany už nikdo spojit nemůže.",
  stopped: "Hru jste ukončili dřív.",
};
const RAYS = 12;

export function result({ table }) {
  const winners = table.winners.map((name) => findPlayer(table, name));
  const heading = ["Konec hry", "Vyhrává"][winners.length] ?? "O výhru se dělí";
  return [
    h(
      ".result",
      winners.length > 0 && h(".medal", rosette(), h(".tokens", winners.map(({ colour }) => token(colour)))),
      h("h2", heading),
      h(".fit", h("b.winners", joined(table.winners))),
      winners.length > 0 && h("p.points", counted(winners[0].score, "bod", "body", "bodů")),
      h("p.hint", ENDINGS[table.end], " ", typeset(table.company?.explanation ?? "")),
    ),
    honours(table),
    records(table),
  ];
}

function rosette() {
  const petal = (_, index) => h("circle", { cy: -36, r: 12, transform: `rotate(${(index * 360) / RAYS})` });
  return h(
    "svg.rosette",
    { viewBox: "-50 -50 100 100", "aria-hidden": true },
    Array.from({ length: RAYS }, petal),
    h("circle.centre", { r: 36 }),
  );
}
