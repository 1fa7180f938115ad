// Nobody touches the keyboard during a game, so the screen would go dark.

let wanted = false;
let lock = null; // a promise of it
let granted = false;

export function keepAwake(awake) {
  wanted = awake;
  if (awake && !document.hidden) {
    // Only the laptop's own page may ask, and a browser that saves power refuses.
    lock ??= navigator.wakeLock
      ?.request("screen")
      .catch(() => null)
      .then((held) => {
        granted = Boolean(held);
        return held;
      });
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

document.addEventListener("visibilitychange", () => keepAwake(wanted));

// Safari refuses until it has once been asked during a touch, which may come before the game.
function askDuringTouch() {
  if (!granted) for (const awake of [false, true, wanted]) keepAwake(awake);
}

for (const touch of ["pointerup", "keydown"]) document.addEventListener(touch, askDuringTouch, true);
