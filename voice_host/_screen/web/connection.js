// The link to the game. It holds the latest view, and connects again whenever it breaks.

const RETRY_MS = 700;
const SILENCE_MS = 10000; // the server speaks at least every four seconds

export const link = { view: null, online: false, invitation: null };

let socket = null;
let run = null;

/** `listener` gets {changed, refused} after every change of `link`. */
export function connect(listener) {
  const address = new URL("../socket", import.meta.url);
  address.protocol = "ws:";
  socket = new WebSocket(address);
  let watchdog = setTimeout(drop, SILENCE_MS);

  function drop() {
    clearTimeout(watchdog);
    socket.onmessage = socket.onclose = null;
    socket.close();
    link.online = false;
    setTimeout(connect, link.view?.phase === "closed" ? 3 * RETRY_MS : RETRY_MS, listener);
    listener({ changed: { online: false } });
  }

  socket.onclose = drop;
  socket.onmessage = ({ data }) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(drop, SILENCE_MS);
    const message = JSON.parse(data);
    if (message.view) {
      // The program was started again, perhaps with another game.
      if (run && run !== message.run) return location.reload();
      run = message.run;
      Object.assign(link, { view: message.view, online: true, invitation: message.invitation });
    } else {
      link.view = { ...link.view, ...message.changed };
    }
    listener({ changed: message.view ?? message.changed, refused: message.refused });
  };
}

/** A click made while the link is down is dropped: by the time it is back, the game has moved on. */
export function send(action, value = "", more = {}) {
  if (!link.online) return;
  socket.send(JSON.stringify({ ...more, action, value, version: link.view.version }));
}
