// Where a player's points came from, card by card.

import { creditFigures, illustratedCard, legend } from "./credits.js";
import { number } from "./scores.js";
import { button, dialog, h } from "./shell/shell.js";

/**
 * @param {ForestView} view
 * @param {Traced} traced
 * @param {(traced: Traced) => void} trace
 * @param {() => void} close
 */
export function tracing({ table, turn }, traced, trace, close) {
  const { seat } = traced;
  const rounds = table.results.map((_, index) => index + 1);
  // An undo may have taken the round back, and between rounds "now" is the last of them.
  const round = rounds.find((it) => it === traced.round) ?? (table.scored ? table.round : undefined);
  const now = seat === turn.seat ? turn.after : table.players[seat].now;
  const score = round ? table.results[round - 1][seat] : now;

  /** @type {(label: string, pressed: boolean, wanted: Traced) => unknown} */
  const tab = (label, pressed, wanted) => button(label, () => trace(wanted), { "aria-pressed": pressed });

  /** @type {(card: WishCard, index: number) => unknown} */
  const explained = (card, index) => {
    const figures = creditFigures(score.forest, score.credits[index], seat);
    return illustratedCard(
      card,
      h("b.points", number(score.cards[index])),
      figures.length ? figures : [h("p.hint", "Nic tu neboduje.")],
      { class: { asked: index === traced.card } },
    );
  };

  return dialog(
    "Odkud jsou body",
    close,
    h(
      ".spread",
      h(
        "header",
        h(
          ".tabs",
          table.players.map(({ name }, index) => tab(name, index === seat, { seat: index, round })),
        ),
        h(
          ".tabs",
          rounds.map((it) => tab(`${it}. kolo`, it === round, { seat, round: it })),
          !table.scored && rounds.length > 0 && tab("Teď", !round, { seat }),
        ),
        legend(),
      ),
      h("p.sum", sum(score)),
      h("ul.gallery", table.cards.map(explained)),
    ),
  );
}

/** @param {ForestScore} score */
function sum({ cards, bonus, points }) {
  const terms = [...cards.map(number), ...(bonus ? [`${bonus} za plný les`] : [])];
  return [`${terms.join(" + ")} = `, h("b", number(points))];
}
