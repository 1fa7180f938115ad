// Keeps a set-up form alike on every page. It travels value by value, so two people can type at once.

import { link, send } from "./connection.js";

/** @typedef {Record<string, string>} Values JSON by path. A list or an object holds only its outline. */

const page = crypto.getRandomValues(new Uint32Array(2)).join("-");
let number = 0;
let awaited = 0; // the number of an edit that the game has yet to confirm
let isDue = false; // `pending` has to be sent
/** @type {Values} */
let pending = {};
/** @type {{form: object | null, values: Values}} */
let drawn = { form: null, values: {} };

/**
 * Call it before each drawing of the form. It sends this page's changes, and makes the others'.
 * @param {{draft: {values: Values, seen: Record<string, number>}}} view
 * @param {object} form plain data
 */
export function share({ draft }, form) {
  const now = flattened(form);
  const isConfirmed = (draft.seen[page] ?? 0) >= awaited;
  if (form !== drawn.form || (isConfirmed && !isDue)) pending = {};
  const edits = Object.entries(now).filter(
    ([path, value]) => form === drawn.form && value !== drawn.values[path],
  );
  Object.assign(pending, Object.fromEntries(edits));
  isDue = (isDue || edits.length > 0 || !link.online) && Object.keys(pending).length > 0;
  const isFirst = !("" in draft.values);
  if (!link.online) awaited = 0;
  else if (isFirst && isConfirmed) post(now, true);
  else if (isDue) post(pending, false);
  if (!isFirst) Object.assign(form, built({ ...draft.values, ...pending }));
  drawn = { form, values: flattened(form) };
}

/**
 * @param {Values} values
 * @param {boolean} seeds
 */
function post(values, seeds) {
  number += 1;
  awaited = number;
  isDue &&= seeds;
  send("draft", "", { page, number, values, seeds });
}

/**
 * @param {unknown} value
 * @returns {Values}
 */
function flattened(value, path = "") {
  if (typeof value !== "object" || value === null) return { [path]: JSON.stringify(value ?? null) };
  const outline = { isList: Array.isArray(value), keys: Object.keys(value) };
  const parts = Object.entries(value).map(([key, part]) => flattened(part, `${path}.${key}`));
  return Object.assign({ [path]: JSON.stringify(outline) }, ...parts);
}

/**
 * @param {Values} values
 * @returns {unknown}
 */
function built(values, path = "") {
  const value = JSON.parse(values[path] ?? "null");
  if (typeof value !== "object" || value === null) return value;
  /** @type {string[]} */
  const keys = value.keys;
  const parts = keys.map((key) => built(values, `${path}.${key}`));
  return value.isList ? parts : Object.fromEntries(keys.map((key, index) => [key, parts[index]]));
}
