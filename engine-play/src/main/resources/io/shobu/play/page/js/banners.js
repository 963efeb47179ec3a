/** Messages that concern the whole page. */

import { button, byId, html } from "./dom.js";
import { tabStorage } from "./storage.js";

const away = html(
  "p",
  { class: "banner" },
  "The server is not answering. Your game is saved, and goes on here when “shobu play” runs again.",
);

/** @param {boolean} reachable */
export function showConnection(reachable) {
  if (reachable) {
    away.remove();
  } else if (!away.isConnected) {
    byId("banners").append(away);
  }
}

/** @type {Set<string>} */
const shown = new Set();

/**
 * Shows a notice until it is dismissed.
 *
 * @param {string} text
 */
export function showNotice(text) {
  if (shown.has(text) || tabStorage.get(`dismissed.${text}`)) {
    return;
  }
  shown.add(text);
  const dismiss = button("Dismiss", () => {
    tabStorage.set(`dismissed.${text}`, "yes");
    banner.remove();
  });
  const banner = html("p", { class: "banner" }, text, dismiss);
  byId("banners").append(banner);
}
