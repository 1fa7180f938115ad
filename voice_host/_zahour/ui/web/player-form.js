// One player's row in a form: colour, name, words, seconds and a team's members.

import { kindSelect, newcomersKind } from "./kinds.js";
import { wordsText } from "./pieces.js";
import { button, COLOURS, h, joined, redraw, token } from "./shell/shell.js";

export const MOST_PLAYERS = Object.keys(COLOURS).length;

const WORDS = [1, 2, 3, 4, 5];
const SECONDS = [3, 5, 7, 10, 15, 20, 30, 45, 60];
const LONGEST_NAME = 30;

export function newPlayer(others) {
  const colour = Object.keys(COLOURS).find((free) => others.every((other) => other.colour !== free));
  return editablePlayer({ name: "", colour, ...newcomersKind(others) });
}

export function editablePlayer({ name, colour, words, seconds, members = [], child = false, computer = null }) {
  return { name, colour, words, seconds, child, computer, team: members.length > 0, members: members.join(", ") };
}

/** As the game takes it. A team with no name is called after its members. */
export function playerData({ name, colour, words, seconds, child, computer, team, members }) {
  const people = team ? members.split(",").map((member) => member.trim()).filter(Boolean) : [];
  return { name: name.trim() || joined(people), colour, words, seconds, child: Boolean(child), computer, members: people };
}

/** Edits `player` in place. With `swap`, taking another's colour gives her this one. */
export function playerForm(player, { others, timed, swap = false, remove = null, onKind = redraw }) {
  const set = (changes) => {
    Object.assign(player, changes);
    redraw();
  };
  const text = (part, label, props) =>
    h(`input.${part}`, {
      value: player[part],
      placeholder: label,
      "aria-label": label,
      autocomplete: "off",
      oninput: (event) => set({ [part]: event.target.value }),
      ...props,
    });
  const amount = (part, label, usual, describe) => {
    const amounts = [...new Set([...usual, player[part]])].sort((a, b) => a - b);
    const oninput = (event) => set({ [part]: Number(event.target.value) });
    const options = amounts.map((value) => h("option", { value }, describe(value)));
    return h("select", { key: part, value: player[part], "aria-label": label, title: label, oninput }, options);
  };
  const swatch = (colour) => {
    const holder = others.find((other) => other !== player && other.colour === colour);
    const onclick = () => {
      if (holder) holder.colour = player.colour;
      set({ colour, picking: false });
    };
    const props = { type: "button", "aria-label": COLOURS[colour].name, disabled: Boolean(holder) && !swap, onclick };
    return h("button.swatch", props, token(colour));
  };
  const picker = {
    type: "button",
    "aria-label": `Barva: ${COLOURS[player.colour].name}`,
    "aria-expanded": Boolean(player.picking),
    title: "Změnit barvu",
    onclick: () => set({ picking: !player.picking }),
  };
  return h(
    ".player-form",
    h("button.swatch", picker, token(player.colour)),
    text("name", player.team ? "Název týmu" : "Jméno", { maxlength: LONGEST_NAME }),
    kindSelect(player, others, onKind),
    amount("words", "Kolik slov stačí na pole", WORDS, wordsText),
    timed && amount("seconds", "Čas na první slovo", SECONDS, (seconds) => `${seconds} s`),
    !player.computer && button("Tým", () => set({ team: !player.team }), { icon: "people", "aria-pressed": player.team }),
    remove && button("", remove, { icon: "close", look: "quiet", "aria-label": "Odebrat hráče" }),
    player.picking && h(".swatches", Object.keys(COLOURS).map(swatch)),
    player.team && text("members", "Členové týmu oddělení čárkou", { maxlength: 200 }),
  );
}
