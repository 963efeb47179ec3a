/** Messages that concern the whole page. */

import { button, byId, html } from "./dom.js";
import { sentence } from "./panel/words.js";
import { tabStorage } from "./storage.js";

const away = html(
  "p",
  { class: "banner" },
  "The server is not answering. Your game is saved, and goes on here when “shobu play” runs again.",
);

/** The failure of a request that the server did not answer. */
export class NoAnswer extends Error {}

/**
 * Shows an error or a reason. That the server did not answer is erased once it does.
 *
 * @param {Element} line
 * @param {unknown} problem Empty for none.
 */
export function writeProblem(line, problem) {
  const text = problem ? sentence(problem) : "";
  line.toggleAttribute("data-unanswered", problem instanceof NoAnswer);
  if (line.textContent !== text) {
    line.textContent = text;
    if (text) {
      line.scrollIntoView({ block: "nearest" });
    }
  }
}

/** @param {boolean} reachable */
export function showConnection(reachable) {
  if (reachable) {
    away.remove();
    document.querySelectorAll("[data-unanswered]").forEach((line) => writeProblem(line, ""));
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
