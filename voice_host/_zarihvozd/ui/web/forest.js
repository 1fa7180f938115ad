// The forest in play, with its grid, and every player's forest in small.

import { TILE_NAMES, picture } from "./art.js";
import { h, send } from "./shell/shell.js";

export function clearing({ table, turn }) {
  const player = table.players[turn.seat];
  const cat = { seat: turn.seat, ready: player.ready && !turn.by_cat };
  const span = Math.max(turn.cells.length, turn.cells[0].length);
  const gain = turn.after.points - turn.before.points;
  return h(
    "section.clearing",
    { "aria-label": "Les ve hře" },
    h(
      "header",
      h("h2", player.name),
      h("p.state", table.closing && turn.choosing ? "poslední tah kola" : catState(player, turn)),
      gain !== 0 && !table.scored && h("b.gain", signed(gain)),
    ),
    h(
      ".grid",
      { key: turn.seat, style: { "--span": span, "--columns": turn.cells[0].length }, class: { choosing: turn.choosing } },
      h("span"),
      turn.cells[0].map(({ name }) => h("span.axis", name[0])),
      turn.cells.map((row, index) => [h("span.axis", index + 1), row.map((it) => cell(it, turn.choosing, cat))]),
    ),
  );
}

export function signed(points) {
  return points < 0 ? `−${-points}` : `+${points}`;
}

function catState({ ready }, { by_cat }) {
  return by_cat ? "kočka pomáhá" : ready ? "kočka je připravená" : "kočka je schovaná";
}

// A cell that is not open can be clicked too, so that the player hears why it will not do.
function cell({ name, tile, open, beyond, new: fresh }, choosing, cat) {
  const props = {
    key: name,
    type: "button",
    "data-tile": tile,
    "aria-label": `${name}, ${TILE_NAMES[tile]}`,
    class: { open, beyond, fresh },
    disabled: !choosing,
    onclick: (event) => event.detail < 2 && send("cell", name),
  };
  return h("button.tile", props, picture(tile, cat), open && !fresh && h("span.name", name));
}

export function players({ table, turn, phase }) {
  return h(
    "ul.players",
    { "data-count": table.players.length },
    table.players.map((player, seat) =>
      h(
        "li.player",
        { class: { playing: phase === "play" && seat === turn.seat, winner: table.winners.includes(player.name) } },
        h("header", h(".name.fit", h("h3", player.name)), h("b.total", player.total)),
        smallForest(player.forest, { seat, ready: player.ready }),
      ),
    ),
  );
}

export function smallForest(rows, cat) {
  const tiles = [...rows.join("")].map((tile) => h("span.tile", { "data-tile": tile }, picture(tile, cat)));
  const label = rows.map((row) => [...row].map((tile) => TILE_NAMES[tile]).join(", ")).join("; ");
  return h(".forest", { role: "img", "aria-label": label, style: { "--span": rows.length } }, tiles);
}
