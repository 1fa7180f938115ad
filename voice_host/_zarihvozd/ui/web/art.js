// The tiles' pictures. Each kind has an outline of its own, so that colour is never the only cue.

import { h } from "./shell/shell.js";

export const TILE_NAMES = { H: "srdce", O: "orb", P: "dýně", W: "čaroklobouk", T: "strom", C: "kočka", ".": "prázdné" };

const INK = "#1b1430";
const COATS = ["#ffb45e", "#f6f1e7", "#b4c0d4", "#dba58c"];

const fill = (colour, d) => h("path", { fill: colour, d });
const line = (colour, width, d) =>
  h("path", { fill: "none", stroke: colour, "stroke-width": width, "stroke-linecap": "round", "stroke-linejoin": "round", d });
const oval = (colour, cx, cy, rx, ry = rx) => h("ellipse", { fill: colour, cx, cy, rx, ry });
const spark = (colour, x, y, r) =>
  fill(colour, `M${x} ${y - r}Q${x} ${y} ${x + r} ${y}Q${x} ${y} ${x} ${y + r}Q${x} ${y} ${x - r} ${y}Q${x} ${y} ${x} ${y - r}z`);
const face = (y) => [oval(INK, 39, y, 3.6, 5), oval(INK, 61, y, 3.6, 5), line(INK, 3, `M45 ${y + 8}q5 5 10 0`)];

const PICTURES = {
  H: [
    fill("#ff5f8f", "M50 89C26 72 9 56 9 37a21.5 21.5 0 0 1 41-9 21.5 21.5 0 0 1 41 9c0 19-17 35-41 52z"),
    line("#ffd3e0", 5, "M19 37q1-11 12-12"),
    face(47),
  ],
  O: [
    oval("#4cc9ff", 50, 52, 37),
    oval("#a5e6ff", 47, 49, 28),
    line("#fff", 5, "M24 44q4-15 19-19"),
    spark("#fff", 83, 18, 14),
    face(52),
  ],
  P: [
    line("#8fd35f", 8, "M50 28q-1-12 9-16"),
    oval("#f07c14", 31, 58, 24, 30),
    oval("#f07c14", 69, 58, 24, 30),
    oval("#ffa133", 50, 58, 23, 32),
    fill(INK, "m28 56 8-13 8 13zm28 0 8-13 8 13zM29 65l12 4 4-4 5 5 5-5 4 4 12-4q-6 15-21 15T29 65z"),
  ],
  W: [
    oval("#9b6bff", 50, 77, 45, 13),
    fill("#bd9bff", "M26 74Q36 46 43 22 49 5 66 8l16 15-19-2q3 26 11 53-24 11-48 0z"),
    fill("#ffe07a", "m29.5 63-3.5 11q24 11 48 0l-3-11q-21 9-41.5 0z"),
    oval(INK, 45, 48, 3.2, 4.6),
    oval(INK, 58, 48, 3.2, 4.6),
    spark("#ffe07a", 19, 32, 11),
  ],
  T: [
    fill("#7b5a3c", "M45 76h10v14H45z"),
    fill("#2f8f66", "M50 11 68 37h-8l16 21H66l16 21H18l16-21H24l16-21h-8z"),
    fill("#49b083", "M50 11v68H18l16-21H24l16-21h-8z"),
  ],
};

const SMALL_TREE = h("g", { transform: "translate(46 -3) scale(.56)" }, PICTURES.T);
const OPEN_EYES = [oval("#fff", 31, 59, 8), oval("#fff", 59, 59, 8), oval(INK, 31, 59, 4, 7), oval(INK, 59, 59, 4, 7)];
const SHUT_EYES = [line(INK, 4, "M24 59q7 7 14 0m14 0q7 7 14 0"), line("#fff", 4, "M30 9h15L30 24h15")];

function cat(seat, ready) {
  return [
    SMALL_TREE,
    fill(COATS[seat], "M10 22 33 36q12-4 24 0l23-14q3 18 0 28 5 8 5 16c0 17-18 26-40 26S5 83 5 66q0-8 5-16-3-10 0-28z"),
    fill("#e9808f", "m15 31 11 7-10 7zm60 0-11 7 10 7zM40 69h10l-5 6z"),
    line(INK, 2.4, "M45 75q-3 7-9 3m9-3q3 7 9 3M22 72 9 71m14 6-11 4m56-9 13-1m-14 6 11 4"),
    ready ? OPEN_EYES : SHUT_EYES,
  ];
}

/** A cat needs its owner's `seat`, and whether it is `ready`. */
export function picture(tile, { seat = 0, ready = true } = {}) {
  const parts = tile === "C" ? cat(seat, ready) : PICTURES[tile];
  return parts && h("svg.picture", { key: `${tile} ${ready}`, viewBox: "0 0 100 100", "aria-hidden": true }, parts);
}

export function logo() {
  return h("h1.logo", picture("T"), "Zářihvozd");
}
