// The host as company: its remark, each player's honour, the series and the records.

import { button, dialog, h, redraw, token, typeset } from "./shell/shell.js";

let showsRecords = false;

/** @param {{phase: string, table: CompanyTable}} view */
export function remark({ phase, table }) {
  const text = table.clue?.text ?? table.company?.remark;
  return (
    phase === "play" && h("p.remark", { role: "status" }, text && h("span", { key: text }, typeset(text)))
  );
}

/** @param {CompanyTable} table */
export function honours({ company, players }) {
  const texts = company?.honours ?? {};
  const lines = [...new Set(Object.values(texts))].map((text) => {
    const tokens = players.filter(({ name }) => texts[name] === text).map(({ colour }) => token(colour));
    return h("li", { key: text }, h("span", tokens, " ", typeset(text)));
  });
  return lines.length > 0 && h("ul.honours", { tabindex: 0, "aria-label": "Co se komu povedlo" }, lines);
}

/** @param {CompanyTable} table */
export function series({ company, players }) {
  const { games = 0, wins = {} } = company?.standings.series ?? {};
  const rivals = players.filter(({ name }) => name in wins);
  if (games === 0 || rivals.length < 2) return null;
  const parts = rivals.map(({ name, colour }) =>
    h("b", { role: "img", "aria-label": `${name}: ${wins[name]}` }, token(colour), wins[name]),
  );
  return h("li.series", h("span", "Série"), parts);
}

/** @param {CompanyTable} table */
export function records(table) {
  const known = table.company?.standings.records ?? {};
  if (!Object.values(known).some(({ games }) => games > 0)) return null;
  /** @param {boolean} shown */
  const show = (shown) => {
    showsRecords = shown;
    redraw();
  };
  const heads = ["Hráč", "Hry", "Výhry", "Nejvíc bodů", "Nejlepší čas"].map((text) =>
    h("th", { scope: "col" }, text),
  );
  const rows = Object.entries(known).map(([name, { games, wins, best_score: points, fastest }]) => {
    const time = fastest ? `${fastest.toLocaleString("cs")}\u00a0s` : "–";
    const cells = [games, wins, points, time].map((value) => h("td", value));
    return h("tr", h("th", { scope: "row" }, name), cells);
  });
  const sheet = h("table.records", h("thead", h("tr", heads)), h("tbody", rows));
  return [
    button("Rekordy", () => show(true), { class: { "show-records": true } }),
    showsRecords && dialog("Rekordy ze všech večerů", () => show(false), sheet),
  ];
}
