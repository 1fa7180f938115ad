// The players, with their points and the cards that they have left.

import { series } from "./company.js";
import { LEVELS } from "./kinds.js";
import { wordsText } from "./pieces.js";
import { counted, h, token } from "./shell/shell.js";

export function scores({ phase, table, round }) {
  const active = phase === "play" && (round?.holder ?? table.on_turn);
  const card = (player) =>
    h(
      "li.player",
      {
        key: player.name,
        "data-colour": player.colour,
        title: player.members.join(", ") || null,
        class: {
          away: player.away,
          turn: player.name === active,
          lit: phase === "play" ? player.name === round?.holder : table.winners.includes(player.name),
        },
      },
      token(player.colour),
      h(".who", h(".fit", h("b.name", player.name)), h("small", details(player, table, phase))),
      phase !== "lobby" && h("b.score", { key: player.score }, player.score),
    );
  return h("ul.scores", { "aria-label": "Hráči a body" }, table.players.map(card), series(table));
}

function details({ away, words, seconds, cards, computer }, { variant }, phase) {
  if (away) return "nehraje";
  const limit = variant === "timed" && `${seconds}\u00a0s`;
  const left = phase !== "lobby" && counted(cards, "karta", "karty", "karet");
  return [computer ? LEVELS[computer] : wordsText(words), limit, left].filter(Boolean).join(" · ");
}
