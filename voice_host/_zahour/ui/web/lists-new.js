// A new list: pasted or dropped, looked over, and saved.

import { ask, MOST_BYTES, talk } from "./lists-link.js";
import { askButton, chips, problem, textField, wordCount } from "./lists-parts.js";
import { button, h, redraw, typeset } from "./shell/shell.js";

const LANGUAGES = {
  cs: "čeština",
  en: "angličtina",
  de: "němčina",
  fr: "francouzština",
  es: "španělština",
  it: "italština",
  ru: "ruština",
  uk: "ukrajinština",
  sk: "slovenština",
  pl: "polština",
  la: "latina",
};
const EXAMPLE = "Ptáci: kos, káně, kavka\nRyby: kapr, štika, úhoř";
const PASTED = "seznam";

const blank = () => ({
  text: "",
  file: /** @type {{name: string, bytes: Uint8Array} | null} */ (null),
  category: "",
  language: "",
  options: /** @type {Record<string, string | boolean>} */ ({}),
  ways: /** @type {ListReply["ways"]} */ ([]),
  review: /** @type {ListReview | null} */ (null),
  names: /** @type {Record<number, string>} */ ({}),
  dropped: /** @type {Map<string, [number, number]>} */ (new Map()),
  board: "",
});
let list = blank();

/** @param {ListSaved} saved */
export function newList(saved) {
  return list.review ? reviewed(list.review, saved) : entry();
}

/** @param {File} file */
export async function takeFile(file) {
  const bytes = file.size > MOST_BYTES ? null : await file.arrayBuffer().catch(() => null);
  if (bytes) {
    list = {
      ...blank(),
      text: list.text,
      category: list.review ? "" : list.category,
      language: list.language,
    };
    list.file = { name: file.name, bytes: new Uint8Array(bytes) };
    read();
  } else {
    const why =
      file.size > MOST_BYTES ? "má přes 8 MB. Rozdělte ho na menší" : "nejde přečíst. Není to složka?";
    talk.problem = `Soubor ${file.name} ${why}`;
    redraw();
  }
}

/**
 * @param {object} request
 * @param {(reply: ListReply) => void} then
 */
function askAboutList(request, then) {
  const bytes = list.file?.bytes ?? new TextEncoder().encode(list.text);
  const reading = {
    ...list.options,
    category: list.category.trim() || null,
    language: list.language || null,
  };
  const about = { file: list.file?.name ?? PASTED, size: bytes.length, reading, names: list.names };
  ask({ ...request, ...about }, then, bytes.length > MOST_BYTES ? undefined : bytes);
}

function read() {
  if (!list.file && !list.text.trim()) {
    talk.problem = "Nejdřív vložte slova, nebo vyberte soubor.";
    focus("textarea");
    return redraw();
  }
  askAboutList({ kind: "read" }, ({ review, ways, needs_name }) => {
    // A struck word stays struck, wherever it stands now.
    const struck = [...list.dropped.keys()];
    list.dropped.clear();
    for (const [category, { words, positions }] of review?.categories.entries() ?? []) {
      for (const [number, word] of words.entries()) {
        const key = `${category} ${word}`;
        if (struck.includes(key)) list.dropped.set(key, [category, positions[number]]);
      }
    }
    if (review && !list.review) setTimeout(focus, 0, ".summary");
    if (needs_name) setTimeout(focus, 0, ".naming input");
    Object.assign(list, { review, ways });
  });
}

/** @param {string} selector */
function focus(selector) {
  /** @type {HTMLElement | null} */ (document.querySelector(`.lists ${selector}`))?.focus();
}

/** @param {Partial<ReturnType<typeof blank>>} changes */
function change(changes) {
  Object.assign(list, changes);
  redraw();
}

/** @param {Record<string, string | boolean>} options */
function readWith(options) {
  change({ options: { ...list.options, ...options } });
  read();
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

/** @param {() => void} then */
function languageField(then) {
  /** @param {InputEventOf<HTMLSelectElement>} event */
  const oninput = (event) => {
    change({ language: event.target.value });
    then();
  };
  const options = Object.entries({ "": "podle seznamu", ...LANGUAGES });
  return h(
    "label.captioned",
    h("span", "Jazyk slov"),
    h(
      "select",
      { value: list.language, oninput },
      options.map(([value, name]) => h("option", { value }, name)),
    ),
  );
}

/**
 * @param {ListReview} review
 * @param {ListSaved} saved
 */
function reviewed({ categories, left_out, by_surname }, saved) {
  const count = categories.reduce((sum, category) => sum + category.count, 0) - list.dropped.size;
  const title =
    categories.length > 1 ? (list.file?.name.replace(/\.\w+$/, "") ?? "lekce") : categories[0].category;
  /** @param {string | null} board */
  const save = (board) =>
    askAboutList({ kind: "save", dropped: [...list.dropped.values()], board }, (reply) => {
      if (reply.problem) return;
      list = blank();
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
    is_new ? "Nová kategorie" : "Tuto kategorii už znám. Mají-li platit jen vaše slova, přejmenujte ji",
    language !== "cs" && LANGUAGES[/** @type {keyof LANGUAGES} */ (language)],
    `nových slov: ${category.count}`,
    known > 0 && `už známých: ${known}`,
  ];
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter") read();
  };
  return h(
    "section.part",
    { key: position },
    textField("Kategorie", list.names[position] ?? category.category, rename, { onkeydown }),
    category.problem ? h("p.problem", category.problem) : h("p.hint", facts.filter(Boolean).join(" · ")),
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
