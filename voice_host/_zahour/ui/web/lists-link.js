// Asks the game about lists, and hands each reply to whoever asked.

import { link } from "./shell/connection.js";
import { redraw, send } from "./shell/shell.js";

export const MOST_BYTES = 8 * 1024 * 1024;
const PIECE_BYTES = 45000; // in base64 just under the socket's limit for a message
const OFFLINE = "Spojení s hrou se přerušilo. Až se obnoví, zkuste to znovu.";

const page = crypto.getRandomValues(new Uint32Array(2)).join("-");
let number = 0;

export const talk = {
  /** @type {((reply: ListReply) => void) | null} */
  waiting: null,
  /** @type {string | null} */
  problem: null,
};

/**
 * A later request takes the place of one that is still unanswered.
 * @param {object} request
 * @param {(reply: ListReply) => void} then
 * @param {Uint8Array} [file]
 */
export function ask(request, then, file = new Uint8Array()) {
  for (let start = 0; start < file.length; start += PIECE_BYTES) {
    const bytes = Array.from(file.subarray(start, start + PIECE_BYTES), (byte) => String.fromCharCode(byte));
    send("listpiece", "", { page, start, data: btoa(bytes.join("")) });
  }
  number += 1;
  send("listrequest", "", { page, number, request });
  talk.waiting = then;
  talk.problem = null;
  redraw();
}

/** @param {Record<string, ListReply>} replies */
export function receive(replies) {
  const then = talk.waiting;
  const reply = replies[page];
  if (then && reply?.number === number) {
    talk.waiting = null;
    talk.problem = reply.problem;
    if (reply.download) download(reply.download);
    then(reply);
    redraw();
  } else if (then && !link.online) {
    talk.waiting = null;
    talk.problem = OFFLINE;
  }
}

/** @param {{name: string, data: string}} file */
function download({ name, data }) {
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  anchor.download = name;
  anchor.click();
  setTimeout(URL.revokeObjectURL, 60000, anchor.href);
}
