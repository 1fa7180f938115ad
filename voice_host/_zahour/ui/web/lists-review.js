// What was understood of a new list, to be looked over and saved.

import {
  askAboutList,
  change,
  LANGUAGES,
  languageField,
  list,
  read,
  readWith,
  startAnew,
} from "./lists-draft.js";
import { talk } from "./lists-link.js";
import { askButton, chips, problem, textField, wordCount } from "./lists-parts.js";
import { button, h, redraw } from "./shell/shell.js";

/**
 * @param {ListReview} review
 * @param {ListSaved} saved
 */
export function reviewed({ categories, left_out, by_surname }, saved) {
  const count = categories.reduce((sum, category) => sum + category.count, 0) - list.dropped.size;
  const title =
    categories.length > 1 ? (list.file?.name.replace(/\.\w+$/, "") ?? "lekce") : categories[0].category;
  /** @param {string | null} board */
  const save = (board) =>
    askAboutList({ kind: "save", dropped: [...list.dropped.values()], board }, (reply) => {
      if (reply.problem) return;
      startAnew();
      saved(reply);
    });
  /** @param {ListReview["left_out"][0]} part */
  const omitted = ({ why, count, texts }) =>
    h("li", h("b", `${why}: `), texts.join(", "), count > texts.length && ", …");
  const back = () => {
    Object.assign(talk, { problem: null, waiting: null });
    change({ review: null, names: {}, options: {}, dropped: new Map() });
  };
  return [
    h(
      "p.summary",
      { tabindex: -1 },
      `K uložení: ${wordCount(count)}. `,
      count > 0 && h("span.hint", "Slovo vyřadíte klepnutím."),
    ),
    categories.map((category, position) => understood(category, position, categories.length === 1)),
    by_surname &&
      h(
        ".row",
        h("p", "Lidé platí podle příjmení."),
        askButton("Nechat celá jména", () => readWith({ people: false })),
      ),
    left_out.length > 0 &&
      h("section.part", h("h3", "Co jsem vynechal"), h("ul.omitted", left_out.map(omitted))),
    left_out.length > 0 &&
      !list.options.verbatim &&
      h(
        ".row",
        askButton("Brát každý řádek doslova", () => readWith({ verbatim: true })),
      ),
    h(
      ".row.pair",
      textField("Název plánu", list.board, (board) => change({ board }), { placeholder: title }),
      languageField(read),
    ),
    problem(),
    h(
      ".row.actions",
      button("Zpět", back, { icon: "undo", look: "quiet" }),
      askButton("Jen uložit", () => save(null)),
      askButton("Uložit a vytvořit plán", () => save(list.board.trim() || title), { look: "primary" }),
    ),
  ];
}

/**
 * @param {ListUnderstood} category
 * @param {number} position
 * @param {boolean} isOnly
 */
function understood(category, position, isOnly) {
  const { is_new, known, missing_letters, similar, warnings, language } = category;
  /** @param {string} name */
  const rename = (name) => change({ names: { ...list.names, [position]: name } });
  /** @param {string} name */
  const join = (name) => {
    if (isOnly) change({ category: name, names: {} });
    else rename(name);
    read();
  };
  /** @type {(word: string, number: number) => object} */
  const strike = (word, number) => {
    const key = `${position} ${word}`;
    const onclick = () => {
      if (!list.dropped.delete(key)) list.dropped.set(key, [position, category.positions[number]]);
      redraw();
    };
    return { "aria-pressed": list.dropped.has(key), title: "Vyřadit", onclick };
  };
  const facts = [
    is_new ? "Nová kategorie." : "Tuto kategorii už znám. Mají-li platit jen vaše slova, přejmenujte ji.",
    language !== "cs" && `Jazyk: ${LANGUAGES[/** @type {keyof LANGUAGES} */ (language)]}.`,
    known > 0 && `Z vašeho seznamu už má ${wordCount(known)}.`,
  ];
  const isRenamed = list.names[position] !== list.namesRead[position];
  const about = isRenamed
    ? "Uloží se pod tímto názvem. Náhled obnoví Enter."
    : facts.filter(Boolean).join(" ");
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter") read();
  };
  return h(
    "section.part",
    { key: position },
    textField("Kategorie", list.names[position] ?? category.category, rename, { onkeydown }),
    category.problem && !isRenamed ? h("p.problem", category.problem) : h("p.hint", about),
    similar.length > 0 &&
      h(
        ".row",
        h("p", "Podobná už existuje:"),
        similar.map((name) => askButton(`Přidat do „${name}“`, () => join(name))),
      ),
    chips(category, strike),
    missing_letters.length > 0 && h("p.hint", `Písmena bez slova: ${missing_letters.join(", ")}`),
    warnings.map((warning) => h("p.warning", warning)),
  );
}
