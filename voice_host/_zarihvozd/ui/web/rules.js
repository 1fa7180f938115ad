// The rules page: how a game goes, and a worked example of each card.

import { picture } from "./art.js";
import { creditFigures, illustratedCard, legend } from "./credits.js";
import { smallForest } from "./forest.js";
import { figure } from "./pond.js";
import { dialog, h, joined, typeset } from "./shell/shell.js";

/**
 * @param {BoxRules} rules
 * @param {WishCard[]} cards
 * @param {() => void} close
 */
export function rulesPage(rules, cards, close) {
  return dialog(
    "Pravidla",
    close,
    h(
      ".spread",
      { tabindex: 0, role: "group", "aria-label": "Pravidla a karty přání" },
      h("ol.chapters", chapters(rules)),
      h("header", h("h3", "Karty přání"), legend()),
      h("ul.gallery", cards.map(workedExample)),
    ),
  );
}

/** @param {BoxRules} rules */
function chapters({ bonus, cat_is_tree }) {
  const sign = (/** @type {string} */ text) => h("b.sign", { "aria-hidden": true }, text);
  return [
    chapter(
      "O co jde",
      [..."HOPWT"].map((tile) => picture(tile)),
      "Lákáte do lesa bludičky: srdce, orby, dýně a čaroklobouky. Body za ně i za stromy dává pět karet přání. Po třech kolech vyhrává, kdo jich má nejvíc.",
    ),
    chapter(
      "Tah s bludičkou",
      [
        picture("H"),
        sign("+"),
        h(".piece", figure(["XX", "X."])),
        sign("→"),
        smallForest([".HT", "CT.", "..."], {}, { moved: ["B1", "C1", "B2"] }),
      ],
      "Vyberte v tůňce bludičku a jeden ze dvou tvarů u ní. Ona je jedním polem tvaru, ostatní jsou stromy. Tvar přiložte stranou k lesu. Zbývá-li jediný druh bludiček, smíte si napřed říct o nové.",
    ),
    chapter(
      "Nebo stromy",
      [smallForest(["THT", "CTT", ".T."], {}, { moved: ["A1", "C2", "B3"] })],
      "Místo bludičky můžete zasadit jeden až tři stromy, každý zvlášť a stranou k lesu. Zaplníte tak mezery a probudíte schovanou kočku.",
    ),
    chapter(
      "Kočka",
      [picture("C"), sign(cat_is_tree ? "=" : "≠"), picture("T")],
      "Připravená kočka dovolí libovolný tvar, nebo přivolá nové bludičky. Pak se schová. ",
      cat_is_tree ? "Na kartách se počítá jako strom." : "Na kartách se jako strom nepočítá.",
    ),
    chapter(
      "Konec kola",
      [
        smallForest(["THTT", "TCTO", "PTTT", "TWTT"], {}),
        sign("→"),
        smallForest([".H...", ".C.O.", "P....", ".W...", "....."], {}),
      ],
      `Les smí mít 4×4, pak 5×5 a 6×6 polí. Když ho někdo zaplní, ostatní dohrají a boduje se. Prémie za plný les je ${joined(bonus.map(String))}. Kočka si smí přesednout, stromy zmizí a bludičky bodují i příště.`,
    ),
  ];
}

/**
 * @param {string} title
 * @param {unknown[]} pictures
 * @param {string} text
 * @param {string} stressed
 */
function chapter(title, pictures, text, stressed = "") {
  return h("li", h("h3", title), h(".scene", pictures), h("p", typeset(text), h("strong", stressed)));
}

/** @param {WishCard} card */
function workedExample(card) {
  const { example, credits, limit } = card;
  const allowed =
    limit &&
    h(
      "figure.limit",
      smallForest(limit.forest, {}, { allowed: limit.allowed }, `Smí na ${limit.allowed.join(", ")}`),
      h("figcaption", "sem smí"),
    );
  const missing = credits.length === 0 && h("p.hint", "Příklad, který by bodoval, nemám.");
  return illustratedCard(card, null, [allowed, creditFigures(example, credits), missing]);
}
