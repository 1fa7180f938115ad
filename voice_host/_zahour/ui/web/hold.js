// Pauses the game on the page's behalf, and lets it go on afterwards.

import { send } from "./shell/shell.js";

let hold = null; // {took: the pause has begun, version: of the view that was last answered}

/** Call it with each view. A pause that the table made itself is left alone. */
export function holdGame({ phase, paused, prompt, version }, wanted) {
  if (wanted && !hold && !paused && phase === "play") hold = { took: false, version: null };
  if (!hold) return;
  const request = (action) => {
    // A request lapses with its view, so it is made once for each.
    if (hold.version !== `${action} ${version}`) send(action);
    hold.version = `${action} ${version}`;
  };
  if (paused) {
    hold.took = true;
    if (!wanted && prompt?.options.some(({ action }) => action === "resume")) request("resume");
  } else if (!wanted) {
    hold = null;
  } else if (!hold.took) {
    request("pause");
  }
}
