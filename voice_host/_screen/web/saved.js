// The saved games that the table can go back to.

import { send } from "./connection.js";
import { button, dialog } from "./controls.js";
import { h } from "./dom.js";
import { redraw } from "./shell.js";

/** @typedef {{number: number, started: string, scores: string, finished: boolean}} SavedGame */
/** @typedef {{phase: string, saved: SavedGame[]}} SavedView */

let isOpen = false;
let isDeclined = false;

/** @param {boolean} shown */
function show(shown) {
  isOpen = shown;
  redraw();
}

/**
 * @param {SavedView} view
 * @param {object} [props]
 */
export function savedButton({ saved }, props = {}) {
  return saved.length > 0 && button(`Uložené hry (${saved.length})`, () => show(true), props);
}

/** @param {SavedView} view */
export function savedDialog({ saved }) {
  isOpen &&= saved.length > 0;
  /** @param {SavedGame} game */
  const row = ({ number, started, scores }) =>
    button([h("b", scores), h("span", started)], () => send("reopen", String(number)), { key: number });
  return isOpen && dialog("Uložené hry", () => show(false), h(".saved", saved.map(row)));
}

/**
 * A game that another program has started cannot wait for an answer, so its page offers the saved one.
 * @param {SavedView} view
 */
export function savedReminder({ phase, saved: [game] }) {
  if (phase !== "play" || !game || isDeclined) return null;
  const decline = () => {
    isDeclined = true;
    redraw();
  };
  return h(
    ".banner.reminder",
    { role: "status" },
    h("p", `${game.finished ? "Minulá hra skončila" : "Máte rozehranou hru"}: ${game.scores}.`),
    button(game.finished ? "Zpět k odvetě" : "Pokračovat v ní", () => send("reopen", String(game.number))),
    button("", decline, { icon: "close", "aria-label": "Zůstat u nové hry" }),
  );
}
