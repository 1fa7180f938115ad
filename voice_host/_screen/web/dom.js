// Describes elements, and brings the document in line with the description.
// Text is only ever text. Elements are kept between redraws, and so are focus and a pressed button.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked"]);
const HOOKS = new Set(["mounted", "removed"]);
const drawn = new WeakMap(); // element -> its last description

/** `h("li.word.used", {key, class, style, onclick, ...attributes}, ...children)`. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const given = children[0]?.constructor === Object ? children.shift() : {};
  const flags = Object.keys(given.class ?? {}).filter((name) => given.class[name]);
  const { key = "", ...props } = { ...given, class: [...classes, ...flags].join(" ") || null };
  return new Description(tag || "div", `${selector}#${key}`, props, children);
}

class Description {
  constructor(tag, identity, props, children) {
    Object.assign(this, { tag, identity, props, children });
  }
}

export function render(parent, children) {
  const wanted = [children].flat(Infinity).filter((child) => child || child === 0);
  const spare = new Map();
  for (const node of parent.childNodes) {
    const identity = drawn.get(node)?.identity;
    spare.set(identity, [...(spare.get(identity) ?? []), node]);
  }
  const nodes = wanted.map((child) => spare.get(child.identity)?.shift() ?? create(child, parent));
  // Leftovers go first, so that what stays need not move: a moved element loses its focus.
  for (const node of [...spare.values()].flat()) {
    drawn.get(node)?.props.removed?.(node);
    node.remove();
  }
  nodes.forEach((node, index) => {
    const present = parent.childNodes[index] ?? null;
    if (present !== node) parent.insertBefore(node, present);
    const child = wanted[index];
    if (child instanceof Description) update(node, child);
    else if (node.data !== String(child)) node.data = child;
  });
}

function create(child, parent) {
  if (!(child instanceof Description)) return document.createTextNode("");
  if (child.tag !== "svg" && parent.namespaceURI !== SVG) return document.createElement(child.tag);
  return document.createElementNS(SVG, child.tag);
}

function update(element, description) {
  const before = drawn.get(element)?.props;
  const { props } = description;
  drawn.set(element, description);
  render(element, description.children); // first, as a select's value needs its options
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (HOOKS.has(name)) continue;
    if (name.startsWith("on")) element[name] = typeof value === "function" ? value : null;
    else if (name === "style") setStyle(element, before?.style ?? {}, value ?? {});
    else if (PROPERTIES.has(name)) setProperty(element, name, value);
    else if (value !== before?.[name]) setAttribute(element, name, value);
  }
  if (!before) props.mounted?.(element);
}

function setProperty(element, name, value) {
  const wanted = name === "value" ? String(value ?? "") : Boolean(value);
  if (element[name] !== wanted) element[name] = wanted;
}

function setAttribute(element, name, value) {
  const spelledOut = name.startsWith("aria-");
  if (value == null || (value === false && !spelledOut)) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !spelledOut ? "" : value);
}

function setStyle(element, before, style) {
  for (const name of Object.keys({ ...before, ...style })) {
    if (style[name] !== before[name]) element.style.setProperty(name, style[name] ?? "");
  }
}
