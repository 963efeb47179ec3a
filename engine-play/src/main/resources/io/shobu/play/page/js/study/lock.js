/** Closes a page while a streak game is in progress. The server refuses its requests then, too. */

/** @import { Context, Page } from "../main.js" */
import { button, html } from "../dom.js";

/**
 * @param {(context: Context) => Page} open
 * @returns {(context: Context) => Page}
 */
export function betweenStreakGames(open) {
  return ({ streak, signal }) => {
    const element = html("div");
    const notice = lockedNotice();
    /** @type {{page: Page, closing: AbortController} | null} */
    let opened = null;
    signal.addEventListener("abort", () => opened?.closing.abort());

    async function refresh() {
      if (streak.view?.inProgress) {
        opened?.closing.abort();
        opened = null;
        if (!notice.isConnected) {
          element.replaceChildren(notice);
        }
      } else if (!signal.aborted) {
        if (!opened) {
          const closing = new AbortController();
          opened = { page: open({ streak, signal: closing.signal }), closing };
          element.replaceChildren(opened.page.element);
        }
        await opened.page.refresh?.();
      }
    }

    return { element, refresh };
  };
}

function lockedNotice() {
  return html(
    "div",
    { class: "card prompt locked" },
    html(
      "div",
      {},
      html("p", { class: "eyebrow" }, "A streak game is under way"),
      html("h2", {}, "No help until it ends"),
      html(
        "p",
        {},
        "Puzzles, review, analysis and hints are closed from your first turn of a streak game to its last. They open again as soon as you finish the game or give it up.",
      ),
    ),
    html(
      "div",
      { class: "row" },
      button("Back to your game", () => location.assign("#streak"), { class: "button primary" }),
    ),
  );
}
