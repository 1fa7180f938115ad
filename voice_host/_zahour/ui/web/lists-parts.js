// Pieces that the views of own words share.

import { talk } from "./lists-link.js";
import { button, counted, h, icon } from "./shell/shell.js";

/** @param {number} count */
export function wordCount(count) {
  return counted(count, "slovo", "slova", "slov");
}

/**
 * A button that asks the game. It does nothing until the last answer is here, so a double click
 * saves or removes once. It is not disabled meanwhile, which would take the focus away.
 * @param {string} label
 * @param {() => void} onclick
 * @param {object} [props]
 */
export function askButton(label, onclick, props = {}) {
  return button(label, once(onclick), { key: label, "aria-disabled": Boolean(talk.waiting), ...props });
}

/** @param {() => void} act */
export function once(act) {
  /** @param {MouseEvent} event */
  return (event) => {
    if (!talk.waiting && event.detail < 2) act();
  };
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => void} set
 * @param {object} [props]
 */
export function textField(label, value, set, props = {}) {
  /** @param {InputEventOf<HTMLInputElement>} event */
  const oninput = (event) => set(event.target.value);
  return h("label.captioned", h("span", label), h("input", { value, maxlength: 60, oninput, ...props }));
}

/**
 * @param {ListWords} list
 * @param {(word: string, position: number) => object} props of each word's button
 */
export function chips({ words, count }, props) {
  /** @type {(word: string, position: number) => unknown} */
  const chip = (word, position) =>
    h(
      "li",
      { key: word },
      h("button.chip", { type: "button", ...props(word, position) }, word, icon("close")),
    );
  return [
    words.length > 0 && h("ul.chips", words.map(chip)),
    count > words.length && h("p.hint", `… a ještě ${wordCount(count - words.length)}.`),
  ];
}

/** @param {unknown[]} more */
export function problem(...more) {
  /** @param {Element} element */
  const mounted = (element) => element.scrollIntoView({ block: "nearest" });
  return (
    talk.problem && h(".problem", { key: talk.problem, role: "alert", mounted }, h("p", talk.problem), more)
  );
}
