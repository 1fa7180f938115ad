// A card with one small picture for each part of a forest that it scores.

import { picture } from "./art.js";
import { signed, smallForest } from "./forest.js";
import { cardText } from "./scores.js";
import { h, typeset } from "./shell/shell.js";

/**
 * @param {WishCard} card
 * @param {unknown} points
 * @param {unknown[]} figures
 * @param {object} props
 */
export function illustratedCard(card, points, figures, props = {}) {
  return h(
    "li.illustrated",
    { "data-tile": card.tile, ...props },
    h("header", picture(card.tile), h("h4", card.name), points),
    cardText(card.text),
    h(".figures", figures),
  );
}

/**
 * @param {string[]} forest
 * @param {Credit[]} credits
 * @param {number} seat
 */
export function creditFigures(forest, credits, seat = 0) {
  return credits.map(({ cells, counted, reason, points }) => {
    const label = `Boduje ${cells.join(", ")}${counted.length ? `, počítá se ${counted.join(", ")}` : ""}`;
    return h(
      "figure.credit",
      smallForest(forest, { seat }, { scoring: cells, counted }, label),
      h("figcaption", h("b", signed(points)), ` ${typeset(reason)}`),
    );
  });
}

export function legend() {
  return h("p.legend", h("span", h("i.scoring"), "boduje"), h("span", h("i.counted"), "počítá se"));
}
