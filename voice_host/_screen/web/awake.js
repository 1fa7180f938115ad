// Nobody touches the keyboard during a game, so the screen would go dark.

let wanted = false;
let lock = null; // a promise of it

export function keepAwake(awake) {
  wanted = awake;
  if (awake && !document.hidden) {
    // Only the laptop's own page may ask, and a browser that saves power refuses.
    lock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

document.addEventListener("visibilitychange", () => keepAwake(wanted));
