// The board: free fields, the players' cards on it, and the winning path.

import { openDialog } from "./dialogs.js";
import { categoryName, findPlayer, stars, starsText } from "./pieces.js";
import { button, h, icon, redraw, send, token } from "./shell/shell.js";

const WIDEST_ON_A_PHONE = 5;
let showsWhole = false;

/** For a phone, where a large board is wider than the screen. */
export function zoomButton({ size }) {
  const toggle = () => {
    showsWhole = !showsWhole;
    redraw();
  };
  return size > WIDEST_ON_A_PHONE && button(showsWhole ? "Přiblížit plán" : "Celý plán", toggle, { class: { zoom: true } });
}

export function board(view) {
  const { size, fields } = view.table;
  const options = (view.prompt?.options ?? []).filter(({ action }) => action === "field");
  const offered = new Map(options.map(({ value }) => [Number(value), value]));
  const flags = { choosing: offered.size > 0, finished: fields.some(({ path }) => path) };
  flags.whole = showsWhole && size > WIDEST_ON_A_PHONE;
  return h(
    "section.board",
    { "aria-label": "Hrací plán", "data-size": size, class: flags, style: { "--size": size } },
    h(
      ".fields",
      { onkeydown: (event) => moveFocus(event, size) },
      flags.finished && pathLinks(view.table),
      fields.map((field, cell) => tile(view.table, field, cell, offered.get(cell))),
    ),
  );
}

function tile(table, field, cell, choice) {
  const owner = findPlayer(table, field.owner);
  const offered = choice !== undefined;
  const holding = field.owner ? `má ${field.owner}` : "volné";
  const props = {
    type: "button",
    "aria-label": `${field.category}, ${starsText(field.stars)}, ${holding}`,
    "data-colour": field.owner && (owner?.colour ?? ""),
    class: { owned: field.owner, offered, path: field.path, clued: table.clue?.cell === cell, latest: table.latest.includes(cell) },
    style: { "--step": (cell % table.size) + Math.floor(cell / table.size) },
    onclick(event) {
      if (event.detail > 1) return;
      if (offered) send("field", choice);
      else openDialog("field", { cell });
    },
  };
  if (field.owner) {
    const words = h("span.won", field.words.join(", "));
    const hole = h("span.hole", h("span.fit", h("span", categoryName(field.category), words)));
    return h("button.field", props, h("span.marks", token(owner?.colour), stars(field.stars)), hole);
  }
  const judged = field.judged && h("span.judged", { title: "Slova posuzuje stůl" }, icon("people"));
  const picture = field.picture && h("span.picture", { "aria-hidden": true }, field.picture);
  return h("button.field", props, picture, h("span.fit", categoryName(field.category)), h("span.marks", stars(field.stars), judged));
}

/** Joins the path's neighbouring cards, so that a step over a corner shows too. */
function pathLinks({ size, fields }) {
  const stops = fields.flatMap(({ path, owner }, cell) =>
    path ? [{ owner, x: (cell % size) + 0.5, y: Math.floor(cell / size) + 0.5 }] : [],
  );
  const touch = (a, b) => a.owner === b.owner && Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;
  const lines = stops.flatMap((a, index) =>
    stops.slice(0, index).filter((b) => touch(a, b)).map((b) => `M${a.x} ${a.y}L${b.x} ${b.y}`),
  );
  const props = { viewBox: `0 0 ${size} ${size}`, preserveAspectRatio: "none", "aria-hidden": true };
  return h("svg.links", props, h("path", { d: lines.join("") }));
}

function moveFocus(event, size) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size }[event.key];
  const tiles = [...event.currentTarget.querySelectorAll(".field")];
  const next = step && tiles[tiles.indexOf(event.target) + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
