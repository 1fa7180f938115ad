// Answers given before the game, for the fields that the table would judge.

import { button, dialog, h, redraw, send } from "./shell/shell.js";

const LONGEST_TEXT = 5000;

/** @type {Record<string, string> | null} What has been typed, while the dialog is open. */
let typed = null;

/** @param {{name: string, answers: Record<string, string[]>} | false} board */
export function answers(board) {
  if (!board || Object.keys(board.answers).length === 0) return null;
  const given = Object.values(board.answers).filter((words) => words.length > 0).length;
  const open = () => {
    typed = {};
    redraw();
  };
  return [
    button(given ? `Odpovědi předem (${given})` : "Odpovědi předem", open),
    typed && form(board, typed),
  ];
}

/**
 * @param {{name: string, answers: Record<string, string[]>}} board
 * @param {Record<string, string>} texts
 */
function form(board, texts) {
  const save = () => Object.keys(texts).length > 0 && send("answers", board.name, { typed: texts });
  const close = () => {
    if (save() || Object.keys(texts).length === 0) typed = null;
    redraw();
  };
  const fields = Object.entries(board.answers).map(([field, words]) => {
    /** @param {{target: HTMLTextAreaElement}} event */
    const oninput = ({ target }) => {
      texts[field] = target.value;
    };
    const value = texts[field] ?? words.join(", ");
    return h(
      "label",
      { key: field },
      field,
      h("textarea", { value, rows: 2, maxlength: LONGEST_TEXT, oninput, onchange: save }),
    );
  });
  return dialog(
    `Odpovědi předem: ${board.name}`,
    close,
    h(
      "p.hint",
      "Oddělte je čárkou. Tyhle uznám sám, o ostatních hlasuje stůl. Budu si je pamatovat i příště.",
    ),
    h(".answers", fields),
    button("Hotovo", close, { look: "primary" }),
  );
}
