// Tells the game while a dialog is open, so that its clocks stand.

import { link } from "./shell/connection.js";
import { send } from "./shell/shell.js";

let held = false;

/** Call it with each view. The game forgets the dialog of a page that has lost its link. */
export function holdGame(wanted) {
  if (link.online && wanted !== held) send("dialog", wanted);
  held = link.online && wanted;
}
