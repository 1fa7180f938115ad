// A click on the background, or the space bar, cuts the host's line short.

import { send } from "./connection.js";

const TEXT_ENTRY = "input, select, textarea, dialog";
const CONTROLS = `${TEXT_ENTRY}, a, button, label, summary, [role=button], [tabindex]`;

export function listenForSkips() {
  // A clicked button keeps the focus, and the space bar must not press "Zpět" a second time.
  let focusedByKeyboard = true;
  addEventListener("pointerdown", () => (focusedByKeyboard = false));
  addEventListener("click", (event) => !passesThrough(event, CONTROLS) && send("skip"));
  addEventListener("keydown", (event) => {
    if (event.key === "Tab" || event.key?.startsWith("Arrow")) focusedByKeyboard = true;
    if (event.key !== " " || passesThrough(event, focusedByKeyboard ? CONTROLS : TEXT_ENTRY)) return;
    event.preventDefault();
    event.target.blur();
    if (!event.repeat) send("skip");
  });
}

// The path, since a click's own handler may have taken its target off the page by now.
function passesThrough(event, selector) {
  return event.composedPath().some((node) => node.matches?.(selector));
}
