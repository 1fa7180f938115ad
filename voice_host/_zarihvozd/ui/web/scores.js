// The wish cards, a round's points card by card, and the result.

import { picture } from "./art.js";
import { signed } from "./forest.js";
import { counted, h, joined, typeset } from "./shell/shell.js";

export const number = (points) => String(points).replace("-", "−");

/** Each card shows what it would give the forest in play now. */
export function cards({ table, turn }, trace) {
  return h(
    "ul.cards",
    { "aria-label": "Karty přání" },
    table.cards.map((card, index) => {
      const [before, after] = [turn.before.cards[index], turn.after.cards[index]];
      const points = h("b.points", number(before), after !== before && h("i", signed(after - before)));
      const cover = { type: "button", "aria-label": `Odkud jsou body: ${card.name}`, onclick: () => trace({ seat: turn.seat, card: index }) };
      return h("li.card", { "data-tile": card.tile }, cardFace(card, !table.scored && points), h("button.cover", cover));
    }),
  );
}

export function cardFace({ tile, name, text }, points) {
  return [
    h("header", picture(tile), h(".name.fit", h("h3", name)), points),
    h(".text.fit", cardText(text)),
  ];
}

export function cardText(text) {
  return h("p", typeset(text).replace(/(\d) (?=\p{L})/gu, "$1\u00a0"));
}

export function breakdown(table, round, trace) {
  const scores = table.results[round - 1];
  const totals = scores.map((_, seat) => table.results.slice(0, round).reduce((sum, it) => sum + it[seat].points, 0));
  const row = (kind, label, values, card) => {
    const best = Math.max(...values);
    const traceable = (value, seat) => h("button", { type: "button", title: "Odkud jsou body", onclick: () => trace({ seat, round, card }) }, value);
    const cells = values.map((value, seat) =>
      h("td", { class: { best: value === best && best > 0 } }, kind === "overall" ? number(value) : traceable(number(value), seat)),
    );
    return h(`tr.${kind}`, h("th", { scope: "row" }, label), cells);
  };
  const byCard = ({ tile, name }, index) =>
    row("by-card", h(".wish", picture(tile), h(".fit", h("span", name))), scores.map((it) => it.cards[index]), index);
  return h(
    "table.breakdown",
    h("thead", h("tr", h("th", `${round}. kolo`), table.players.map(({ name }) => h("th", h(".fit", h("span", name)))))),
    h(
      "tbody",
      table.cards.map(byCard),
      row("bonus", "Plný les", scores.map((it) => it.bonus)),
      row("sum", "Za kolo", scores.map((it) => it.points)),
      round > 1 && row("overall", "Celkem", totals),
    ),
  );
}

export function result({ players, winners, results }) {
  const ranked = players.map((player, seat) => ({ ...player, seat })).sort((a, b) => b.total - a.total);
  const cats = ranked.filter(({ name }) => winners.includes(name)).map(({ seat }) => picture("C", { seat }));
  return h(
    "section.result",
    h(".portrait", picture("H"), picture("O"), cats, picture("P"), picture("W")),
    h(".verdict.fit", h("h2", winners.length > 1 ? "O vítězství se dělí " : winners.length ? "Vítězí " : "Hra skončila bez vítěze", h("b", joined(winners)))),
    h(
      "ol",
      ranked.map(({ name, total, seat }) =>
        h(
          "li",
          { class: { winner: winners.includes(name) } },
          h("span.name", name),
          results.length > 1 && h("span.hint", results.map((scores) => number(scores[seat].points)).join(" + ")),
          h("b", counted(total, "bod", "body", "bodů")),
        ),
      ),
    ),
  );
}
