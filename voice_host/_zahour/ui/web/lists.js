// The dialog of own words, which the set-up opens.

import { takeFile } from "./lists-draft.js";
import { ownLists, taughtWords } from "./lists-kept.js";
import { ask, receive, talk } from "./lists-link.js";
import { newList } from "./lists-new.js";
import { problem } from "./lists-parts.js";
import { button, dialog, h, notify, redraw } from "./shell/shell.js";

const TABS = { new: "Nový seznam", own: "Moje seznamy", taught: "Slova od stolu" };

/** @type {string | null} */
let tab = null;
/** @type {ListShelf | null} */
let shelf = null;

/** @param {string | null} name */
function show(name) {
  tab = name;
  talk.problem = null;
  if (name && name !== "new" && !talk.waiting) ask({ kind: "look" }, keepShelf);
  redraw();
}

/** @type {ListSaved} */
function keepShelf(reply) {
  shelf = reply.shelf ?? shelf;
}

export function listsButton() {
  return button("Vlastní slova", () => show("new"), { icon: "plus", class: { "lists-opener": true } });
}

/**
 * @param {{lists: Record<string, ListReply>}} setup
 * @param {(board: string) => void} choose makes a board the set-up's choice
 */
export function listsDialog(setup, choose) {
  receive(setup.lists);
  if (!tab) return null;
  /** @type {ListSaved} */
  const saved = (reply) => {
    keepShelf(reply);
    if (reply.board) {
      choose(reply.board);
      notify(`Plán „${reply.board}“ je vybraný. Napište hráče a připravte hru.`, 5000);
    }
    tab = reply.board ? null : tab === "new" ? "own" : tab;
  };
  const tabs = Object.entries(TABS).map(([name, label]) =>
    button(label, () => show(name), { "aria-pressed": name === tab }),
  );
  const status = h("p.working", { role: "status" }, talk.waiting && "Pracuji…");
  return dialog("Vlastní slova", () => show(null), h(".lists", h(".tabs", tabs), content(saved), status));
}

/** @param {ListSaved} saved */
function content(saved) {
  if (tab === "new") return newList(saved);
  if (!shelf) {
    // The tab was opened while another answer was on its way.
    if (!talk.waiting && !talk.problem) ask({ kind: "look" }, keepShelf);
    return problem();
  }
  return tab === "own" ? ownLists(shelf, saved) : taughtWords(shelf, saved);
}

// A browser would leave the game to show a dropped file.
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  if (!document.querySelector(".lists-opener")) return;
  show("new");
  takeFile(file);
});
