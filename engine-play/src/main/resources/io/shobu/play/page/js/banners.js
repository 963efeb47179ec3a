/** Messages that concern the whole page. */

import { button, byId, html } from "./dom.js";
import { sentence } from "./panel/words.js";
import { tabStorage } from "./storage.js";

const away = html(
  "p",
  { class: "banner" },
  "The server is not answering. Your game is saved, and goes on here when “shobu play” runs again.",
);

/** A failure that is the server's and not the request's, and so may pass. */
export class ServerTrouble extends Error {
  /**
   * @param {string} message
   * @param {string} route The trouble is over when this one works. Empty if any answer will do.
   */
  constructor(message, route) {
    super(message);
    this.route = route;
  }
}

/**
 * Shows an error or a reason. A server's trouble is erased once it is over.
 *
 * @param {HTMLElement} line
 * @param {unknown} problem Empty for none.
 */
export function writeProblem(line, problem) {
  const text = problem ? sentence(problem) : "";
  if (problem instanceof ServerTrouble) {
    line.dataset.trouble = problem.route;
  } else {
    delete line.dataset.trouble;
  }
  if (line.textContent !== text) {
    line.textContent = text;
    if (text) {
      line.scrollIntoView({ block: "nearest" });
    }
  }
}

/** @param {string} route As in {@link ServerTrouble}. */
export function eraseTrouble(route) {
  for (const line of document.querySelectorAll("[data-trouble]")) {
    if (line instanceof HTMLElement && line.dataset.trouble === route) {
      writeProblem(line, "");
    }
  }
}

/** @param {boolean} reachable */
export function showConnection(reachable) {
  if (reachable) {
    away.remove();
    eraseTrouble("");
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
