// Czech grammar and typography.

/** `counted(2, "bod", "body", "bodů")` is "2 body". */
export function counted(count, one, few, many) {
  return `${count}\u00a0${plural(count, one, few, many)}`;
}

export function plural(count, one, few, many) {
  return count === 1 ? one : count >= 2 && count <= 4 ? few : many;
}

export function joined(names) {
  return names.length > 1 ? `${names.slice(0, -1).join(", ")} a ${names.at(-1)}` : (names[0] ?? "");
}

/** Keeps a one-letter word off the end of a line. */
export function typeset(text) {
  return text.replace(/(^|\s)([aikosuvz]) /gi, "$1$2\u00a0");
}
