// Zářihvozd's page: the set-up form, or the table.

import { logo } from "./art.js";
import { clearing, players } from "./forest.js";
import { pond } from "./pond.js";
import { breakdown, cards, result } from "./scores.js";
import { forgetForm, setup } from "./setup.js";
import { actionButton, button, dialog, fullscreenButton, h, hostBar, inviteButton, redraw, send, start } from "./shell/shell.js";

const MENU = { explain: "Vysvětli pravidla", cards: "Přečti karty", score: "Řekni skóre", help: "Co můžeme říct?", end: "Konec hry" };

let opened = null; // "menu" or "scores"

start((view) => {
  if (view.phase === "setup" && view.setup) return setup(view);
  if (!view.table) return h("main.waiting", logo());
  forgetForm();
  return [table(view), opened === "menu" && menu(view), opened === "scores" && allRounds(view.table)];
});

function open(name) {
  opened = name;
  redraw();
}

function table(view) {
  const { table } = view;
  const over = table.winners.length > 0;
  const scored = (table.scored || over) && table.results.length > 0;
  return h(
    "main.table",
    { "data-phase": view.phase, class: { placing: !scored && view.turn.cells.flat().some((cell) => cell.open) } },
    h(
      "header.round",
      h("h1", `${table.round}. kolo ze ${table.rounds}`),
      h("p.hint", `mřížka ${table.size}×${table.size}`, h("br"), `plný les +${table.bonus}`),
    ),
    scored ? h("section.scored", breakdown(table, table.results.length)) : pond(view),
    over ? result(table) : clearing(view),
    players(view),
    h("nav.tools", { "aria-label": "Ovládání hry" }, view.phase !== "closed" && tools(view)),
    cards(view),
    hostBar(view),
  );
}

function tools({ phase, paused }) {
  return [
    actionButton("Zpět", "undo", "", { icon: "undo" }),
    phase === "play" && (paused ? actionButton("Hrát", "resume", "", { icon: "play" }) : actionButton("Pauza", "pause", "", { icon: "pause" })),
    button("Více", () => open("menu"), { icon: "more" }),
  ];
}

function menu({ phase, table }) {
  const item = ([action, label]) =>
    button(label, () => {
      send(action);
      open(null);
    });
  return dialog(
    "Více",
    () => opened === "menu" && open(null),
    table.results.length > 0 && button("Body po kolech", () => open("scores")),
    phase === "play" && Object.entries(MENU).map(item),
    inviteButton(),
    fullscreenButton(),
  );
}

function allRounds(table) {
  return dialog("Body po kolech", () => open(null), table.results.map((_, index) => breakdown(table, index + 1)));
}
