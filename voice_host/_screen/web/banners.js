// What the page has to tell: the game's notice, and the state of the link.

import { link } from "./connection.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { savedReminder } from "./saved.js";

const HOPEFUL_RETRIES = 4;

/**
 * Everything outside an open dialog is inert, so the banners go into the topmost one.
 * @param {unknown[]} parts the page
 * @param {string | null} notice
 * @param {() => void} dismiss
 */
export function withBanners(parts, notice, dismiss) {
  const cross = button("", dismiss, { icon: "close", "aria-label": "Skrýt" });
  const banners = h(
    ".banners",
    linkBanner(),
    notice && banner("notice", notice, cross),
    savedReminder(Object(link.view)),
  );
  (dialogs(parts).at(-1)?.children ?? parts).push(banners);
  return parts;
}

/**
 * @param {unknown} part
 * @returns {{children: unknown[]}[]}
 */
function dialogs(part) {
  if (Array.isArray(part)) return part.flatMap(dialogs);
  const { tag, children } = Object(part);
  return children ? [...(tag === "dialog" ? [{ children }] : []), ...dialogs(children)] : [];
}

/** Each start with `--lan` has a new secret, so such a page will never get back by itself. */
function linkBanner() {
  const again = link.invitation ? "naskenujte její nový QR kód" : "otevřete adresu, kterou ukázala";
  if (Object(link.view).phase === "closed") {
    const next = link.invitation ? `Až začne další hra, ${again}.` : "Stránku můžete zavřít.";
    return banner("closed", `Program skončil. ${next}`);
  }
  const advice = link.retries > HOPEFUL_RETRIES ? ` Pokud hra začala znovu, ${again}.` : "";
  return !link.online && banner("offline", `Spojení s hrou se přerušilo. Zkouším to znovu…${advice}`);
}

/**
 * @param {string} kind
 * @param {string} text
 * @param {unknown[]} more
 */
function banner(kind, text, ...more) {
  return h(`.banner.${kind}`, { key: text, role: "alert" }, h("p", text), more);
}
