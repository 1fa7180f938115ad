// The page's own question, before it throws away something that a person has made.

import { button, dialog } from "./controls.js";
import { h } from "./dom.js";
import { redraw } from "./shell.js";

/** @type {{text: string, yes: string, proceed: () => void} | null} */
let asked = null;

/**
 * @param {string} text
 * @param {string} yes the label of the button that goes ahead
 * @param {() => void} proceed
 */
export function confirm(text, yes, proceed) {
  asked = { text, yes, proceed };
  redraw();
}

function close() {
  asked = null;
  redraw();
}

export function pendingQuestion() {
  if (!asked) return null;
  const { text, yes, proceed } = asked;
  const agree = () => {
    close();
    proceed();
  };
  const answers = [button("Zrušit", close, { autofocus: true }), button(yes, agree, { look: "primary" })];
  return dialog("Opravdu?", close, h("p", text), h(".answers-row", answers));
}
