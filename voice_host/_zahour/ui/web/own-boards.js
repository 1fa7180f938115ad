// Copies, saves, renames and deletes boards. Whatever would lose a person's work asks first.

import { boardData, toCells, toRows } from "./draft.js";
import { button, confirm, dialog, h, redraw, send } from "./shell/shell.js";

/** @typedef {{name: string, rows: string[][] | null, listed: Record<string, boolean>, own: boolean}} Offer */
/** @typedef {{category: string, stars: number}} Cell */
/**
 * @typedef {object} Draft
 * @property {boolean} own the edited board is the chosen one
 * @property {string | null} board
 * @property {Cell[]} cells
 * @property {string} original its rows before the editing, as JSON
 * @property {string} source
 * @property {string[]} judged
 * @property {string} saveAs
 * @property {string} request
 */

const IN_ENGLISH = / anglicky$/;
const ENGLISH = ["", "anglictina", "anglicky", "english", "en"];

/** @type {{from: string, to: string} | null} */
let renaming = null;

/**
 * As the game compares names: without case, accents and punctuation.
 * @param {string} name
 */
export function plain(name) {
  const letters = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return letters.replace(/[^\p{L}\p{N}]+/gu, " ").trim();
}

/**
 * The language board's fields in another language, which the table judges.
 * @param {Cell[]} cells
 * @param {string} language
 */
export function inLanguage(cells, language) {
  if (ENGLISH.includes(plain(language))) return cells;
  const note = ` (${language.trim()})`;
  return cells.map((cell) => ({ ...cell, category: cell.category.replace(IN_ENGLISH, () => note) }));
}

/**
 * @param {Draft} draft
 * @param {string} loss what is about to happen to the edited board
 * @param {() => void} proceed
 */
export function unlessUnsaved(draft, loss, proceed) {
  const isEdited = JSON.stringify(toRows(draft.cells)) !== draft.original;
  if (!isEdited || draft.cells.every(({ category }) => !category.trim())) return proceed();
  confirm(`Vlastní plán máte rozdělaný a neuložený. ${loss}`, "Zahodit ho", proceed);
}

/**
 * @param {Offer} offer
 * @param {Cell[]} cells its fields in the chosen language
 */
export function copyOf({ name, rows, own }, cells) {
  /** @type {Cell[]} */
  const printed = toCells(rows);
  const translated = cells.filter(({ category }, index) => category !== printed[index]?.category);
  const judged = translated.map(({ category }) => category);
  return { cells, judged, source: name, saveAs: own ? name : "", original: JSON.stringify(toRows(cells)) };
}

/**
 * @param {Draft} draft
 * @param {Offer[]} boards
 * @param {(replace: boolean) => void} proceed
 */
export function unlessOverwriting(draft, boards, proceed) {
  const other = boards.find(({ name, own }) => own && plain(name) === plain(draft.saveAs));
  if (!other) return proceed(false);
  const isSame = JSON.stringify(toRows(toCells(other.rows))) === JSON.stringify(toRows(draft.cells));
  if (isSame && other.name === draft.source) return proceed(true);
  confirm(`Plán „${other.name}“ už máte uložený. Má ho tenhle přepsat?`, "Přepsat", () => proceed(true));
}

/**
 * The game names the request in its view once the board is on disk.
 * @param {Draft} draft
 * @param {string} action
 * @param {string} board
 * @param {object} more
 */
function ask(draft, action, board, more) {
  const request = crypto.getRandomValues(new Uint32Array(2)).join("-");
  draft.request = request;
  redraw();
  queueMicrotask(() => send(action, board, { ...more, request })); // after the other pages are told of it
}

/**
 * @param {Draft} draft
 * @param {Offer[]} boards
 */
export function saveBoard(draft, boards) {
  unlessOverwriting(draft, boards, (replace) =>
    ask(draft, "saveboard", draft.saveAs, { game: boardData(draft), source: draft.source, replace }),
  );
}

/**
 * @param {Draft} draft
 * @param {Offer | null} chosen
 */
export function ownBoardTools(draft, chosen) {
  if (renaming?.from !== chosen?.name) renaming = null;
  if (!chosen?.own) return null;
  const { name } = chosen;
  const remove = () => confirm(`Smazat plán „${name}“?`, "Smazat", () => send("deleteboard", name));
  return [
    button("Přejmenovat", () => rename({ from: name, to: name })),
    button("Smazat", remove, { title: "Smazat plán" }),
    renaming && renameDialog(draft, renaming),
  ];
}

/** @param {{from: string, to: string} | null} names */
function rename(names) {
  renaming = names;
  redraw();
}

/**
 * @param {Draft} draft
 * @param {{from: string, to: string}} names
 */
function renameDialog(draft, { from, to }) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (to.trim() === from) rename(null);
    else ask(draft, "renameboard", from, { name: to });
  };
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => rename({ from, to: target.value });
  const input = h("input", { value: to, maxlength: 40, autofocus: true, oninput });
  const submit = button("Uložit název", null, { type: "submit", look: "primary" });
  const form = h("form.stacked", { onsubmit }, h("label.stacked", "Nový název", input), submit);
  return dialog("Přejmenovat plán", () => rename(null), form);
}
