// Who a player is: a grown-up, a child or a computer.

import { button, h, redraw } from "./shell/shell.js";

/** @type {Record<string, string>} */
export const LEVELS = { easy: "začátečník", medium: "pokročilý", hard: "mistr" };

const GROWN_UP = { words: 2, seconds: 10, child: false, computer: null };
const CHILD = { words: 1, seconds: 30, child: true, computer: null };
const USUAL_BOARD = "základní";
const CHILDRENS_BOARD = "pro nejmenší";
const COMPUTERS_NAMES = ["Robot", "Čip", "Bajt", "Pixel", "Šroubek", "Drátek"];

/** @param {DraftPlayer[]} players */
export function areChildren(players) {
  const people = players.filter(({ computer }) => !computer);
  return people.length > 0 && people.every(({ child }) => child);
}

/** @param {DraftPlayer[]} others */
export function newcomersKind(others) {
  return areChildren(others) ? CHILD : GROWN_UP;
}

/**
 * @param {DraftPlayer} player
 * @param {DraftPlayer[]} others
 * @param {() => void} changed
 */
export function kindSelect(player, others, changed) {
  /** @param {{target: HTMLSelectElement}} event */
  const oninput = ({ target: { value } }) => {
    Object.assign(player, value === "child" ? CHILD : GROWN_UP);
    if (value in LEVELS) {
      const free = COMPUTERS_NAMES.find((name) => others.every((other) => other.name !== name));
      Object.assign(player, { computer: value, team: false, name: player.name.trim() || free });
    }
    changed();
  };
  const value = player.computer ?? (player.child ? "child" : "grown-up");
  /** @param {Record<string, string>} kinds */
  const options = (kinds) =>
    Object.entries(kinds).map(([kind, label]) => h("option", { value: kind }, label));
  return h(
    "select.kind",
    { value, "aria-label": "Kdo to je", oninput },
    options({ "grown-up": "dospělý", child: "dítě" }),
    h("optgroup", { label: "Počítač" }, options(LEVELS)),
  );
}

/**
 * A board that the table has picked stays.
 * @param {CompanyDraft} draft
 */
export function suitBoard(draft) {
  const withChild = draft.players.some(({ child }) => child);
  if (!draft.own && draft.board === (withChild ? USUAL_BOARD : CHILDRENS_BOARD)) {
    draft.board = withChild ? CHILDRENS_BOARD : USUAL_BOARD;
  }
  redraw();
}

/** @param {CompanyDraft} draft */
export function childrensChoice(draft) {
  const chosen = areChildren(draft.players);
  const toggle = () => {
    for (const player of draft.players) {
      if (!player.computer) Object.assign(player, chosen ? GROWN_UP : CHILD);
    }
    if (!chosen && !draft.own) draft.board = CHILDRENS_BOARD;
    suitBoard(draft);
  };
  const title = "Jedno slovo, víc času, lehká pole s obrázky a nápovědy";
  return button("Hra pro děti", toggle, { "aria-pressed": chosen, title });
}
