// The lists that were saved, and the words that the table has taught the host.

import { ask } from "./lists-link.js";
import { askButton, chips, once, problem, textField, wordCount } from "./lists-parts.js";
import { button, h, redraw, typeset } from "./shell/shell.js";

const SIDES = [3, 4, 5, 8];

const plan = { name: "", side: 0, categories: /** @type {Set<string>} */ (new Set()) };

/**
 * The table's words that are about to go. Nothing brings them back, so it takes two steps.
 * @type {Set<string>}
 */
const struck = new Set();

/**
 * @param {ListShelf} shelf
 * @param {ListSaved} saved
 */
export function ownLists({ own, broken, last_change }, saved) {
  const chosen = own.map(({ category }) => category).filter((name) => plan.categories.has(name));
  return [
    broken.map((text) => h("p.warning", text)),
    last_change &&
      h(
        ".row",
        h("p.hint", `Poslední změna: ${last_change}.`),
        askButton("Vrátit", () => ask({ kind: "undo" }, saved), { icon: "undo" }),
      ),
    own.length === 0 && h("p", "Zatím tu žádný není."),
    own.map((list) => ownList(list, saved)),
    own.length > 0 && boardForm(chosen, saved),
    problem(),
    own.length > 0 &&
      h(
        ".row",
        askButton("Stáhnout vše jako tabulku", () => ask({ kind: "export", what: "own" }, () => {})),
      ),
  ];
}

/**
 * @param {ListWords} list
 * @param {ListSaved} saved
 */
function ownList(list, saved) {
  const { category, count, words } = list;
  const onchange = () => {
    if (!plan.categories.delete(category)) plan.categories.add(category);
    redraw();
  };
  const open = words.length > 0;
  const look = () => ask({ kind: "look", category: open ? null : category }, saved);
  /** @param {string} word */
  const remove = (word) => ({
    "aria-label": `Odebrat ${word}`,
    onclick: once(() => ask({ kind: "remove", category, word }, saved)),
  });
  const box = h("input", { type: "checkbox", checked: plan.categories.has(category), onchange });
  return h(
    "section.part",
    { key: category, "aria-label": category },
    h(
      ".row",
      h("label.tick", box, h("span", h("b", category), " ", h("span.hint", wordCount(count)))),
      count > 0 && askButton("Slova", look, { "aria-expanded": open }),
      askButton("Smazat", () => ask({ kind: "remove", category }, saved), { look: "quiet" }),
    ),
    open && chips(list, remove),
  );
}

/**
 * @param {string[]} categories
 * @param {ListSaved} saved
 */
function boardForm(categories, saved) {
  if (categories.length === 0) return h("p.hint", "Zaškrtněte seznamy, ze kterých chcete plán.");
  const fitting = SIDES.filter((side) => side * side >= categories.length);
  const side = fitting.includes(plan.side) ? plan.side : fitting[0];
  /** @param {Partial<typeof plan>} changes */
  const change = (changes) => {
    Object.assign(plan, changes);
    redraw();
  };
  const title = categories.length === 1 ? categories[0] : "lekce";
  const compose = () => ask({ kind: "compose", board: plan.name.trim() || title, categories, side }, saved);
  const sides = fitting.map((each) =>
    button(`${each}×${each}`, () => change({ side: each }), { "aria-pressed": each === side }),
  );
  return [
    textField("Název plánu", plan.name, (name) => change({ name }), { placeholder: title }),
    h(
      ".row",
      h(".row", { role: "group", "aria-label": "Velikost plánu" }, sides),
      askButton("Vytvořit plán", compose, { look: "primary" }),
    ),
  ];
}

/**
 * @param {ListShelf} shelf
 * @param {ListSaved} saved
 */
export function taughtWords({ taught }, saved) {
  /** @param {ListWords} list */
  const part = (list) => {
    /** @param {string} word */
    const strike = (word) => {
      const key = `${list.category}\n${word}`;
      const onclick = () => {
        if (!struck.delete(key)) struck.add(key);
        redraw();
      };
      return { "aria-pressed": struck.has(key), title: "Vyřadit", onclick };
    };
    return h("section.part", { key: list.category }, h("h3", list.category), chips(list, strike));
  };
  const going = taught
    .map(({ category, words }) => ({
      category,
      words: words.filter((word) => struck.has(`${category}\n${word}`)),
    }))
    .filter(({ words }) => words.length > 0);
  const forget = () => {
    struck.clear();
    ask(
      { kind: "forget", words: Object.fromEntries(going.map(({ category, words }) => [category, words])) },
      saved,
    );
  };
  if (taught.length === 0) {
    return [
      h("p", typeset("Zatím žádná. Objeví se tu slova, která jsem neznal a stůl je uznal.")),
      problem(),
    ];
  }
  return [
    h("p.hint", typeset("Tato slova uznal stůl, a tak platí i v dalších hrách. Slovo vyřadíte klepnutím.")),
    taught.map(part),
    problem(),
    h(
      ".row",
      askButton("Stáhnout pro autory hry", () => ask({ kind: "export", what: "taught" }, () => {})),
      h("p.hint", "Soubor pro pull request. Vaše vlastní kategorie v něm nebudou."),
    ),
    going.length > 0 && h(".row.actions", askButton("Odebrat vyřazená", forget, { look: "primary" })),
  ];
}
