// Where a new list is pasted or picked.

import { change, languageField, list, read, readWith, takeFile } from "./lists-draft.js";
import { talk } from "./lists-link.js";
import { askButton, problem, textField } from "./lists-parts.js";
import { reviewed } from "./lists-review.js";
import { button, h, typeset } from "./shell/shell.js";

const EXAMPLE = "Ptáci: kos, káně, kavka\nRyby: kapr, štika, úhoř";

/** @param {ListSaved} saved */
export function newList(saved) {
  return list.review ? reviewed(list.review, saved) : entry();
}

function entry() {
  /** @param {InputEventOf<HTMLTextAreaElement>} event */
  const typed = (event) => {
    Object.assign(talk, { problem: null, waiting: null });
    change({ text: event.target.value, options: {}, ways: [] });
  };
  /** @param {InputEventOf<HTMLInputElement>} event */
  const picked = ({ target }) => {
    if (target.files?.[0]) takeFile(target.files[0]);
    target.value = "";
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key === "Enter") read();
  };
  /** @param {ListReply["ways"][0]} way */
  const wayOut = ([label, option, value]) =>
    askButton(label[0].toUpperCase() + label.slice(1), () => readWith({ [option]: value }));
  const text = { value: list.text, rows: 7, placeholder: EXAMPLE, spellcheck: "false", oninput: typed };
  const forget = () => {
    talk.problem = null;
    change({ file: null, options: {}, ways: [] });
  };
  const name = { placeholder: "např. pták", onkeydown };
  return [
    list.file
      ? h(".row.chosen", h("p", `Soubor ${list.file.name}`), button("Odložit soubor", forget))
      : h("label.captioned", h("span", "Vložte slova z Wordu, z Excelu nebo z webu"), h("textarea", text)),
    h(
      ".row",
      h("label.button.picker", "Vybrat soubor…", h("input", { type: "file", onchange: picked })),
      h("p.hint", typeset("Nebo ho sem přetáhněte. Tabulka může mít pro každou kategorii jeden sloupec.")),
    ),
    h(
      ".row.pair",
      h(
        ".naming",
        textField(
          "Název kategorie, není-li v seznamu",
          list.category,
          (category) => change({ category }),
          name,
        ),
      ),
      languageField(() => {}),
    ),
    problem(list.ways.length > 0 && h(".row", list.ways.map(wayOut))),
    h(".row.actions", askButton("Ukázat slova", read, { look: "primary" })),
  ];
}
