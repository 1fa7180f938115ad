// The list that is being brought in, and how it is to be read.

import { ask, MOST_BYTES, talk } from "./lists-link.js";
import { h, redraw } from "./shell/shell.js";

export const LANGUAGES = {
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
  namesRead: /** @type {Record<number, string>} */ ({}),
  dropped: /** @type {Map<string, [number, number]>} */ (new Map()),
  board: "",
});
export let list = blank();

export function startAnew() {
  list = blank();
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
export function askAboutList(request, then) {
  const bytes = list.file?.bytes ?? new TextEncoder().encode(list.text);
  const reading = {
    ...list.options,
    category: list.category.trim() || null,
    language: list.language || null,
  };
  const about = { file: list.file?.name ?? PASTED, size: bytes.length, reading, names: list.names };
  ask({ ...request, ...about }, then, bytes.length > MOST_BYTES ? undefined : bytes);
}

export function read() {
  if (!list.file && !list.text.trim()) {
    talk.problem = "Nejdřív vložte slova, nebo vyberte soubor.";
    focus("textarea");
    return redraw();
  }
  const namesRead = list.names;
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
    Object.assign(list, { review, ways, namesRead });
  });
}

/** @param {string} selector */
function focus(selector) {
  /** @type {HTMLElement | null} */ (document.querySelector(`.lists ${selector}`))?.focus();
}

/** @param {Partial<ReturnType<typeof blank>>} changes */
export function change(changes) {
  Object.assign(list, changes);
  redraw();
}

/** @param {Record<string, string | boolean>} options */
export function readWith(options) {
  change({ options: { ...list.options, ...options } });
  read();
}

/** @param {() => void} then */
export function languageField(then) {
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
