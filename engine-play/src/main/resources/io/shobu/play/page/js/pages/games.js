/** The list of finished games, or of deleted ones, a page at a time. */

/** @import { Context, Page } from "../main.js" */
/** @import { GamePage } from "../types.js" */
import { request } from "../api.js";
import { writeProblem } from "../banners.js";
import { button, enable, html } from "../dom.js";
import { Latest } from "../latest.js";
import { counted } from "../panel/words.js";
import { deletedRow, keptRow } from "./game-row.js";

/** @typedef {{deleted: boolean, offset: number}} Place Which list, and which of its pages. */

/**
 * @param {Context} context
 * @returns {Page}
 */
export function gamesPage({ signal }) {
  /** @type {{place: Place, scroll: number}} As the browser's history has it, for Back. */
  const left = history.state?.games ?? { place: { deleted: false, offset: 0 }, scroll: 0 };
  let { place } = left;
  /** @type {(GamePage & Place) | null} */
  let shown = null;
  const latest = new Latest();

  const heading = html("h2", { tabindex: -1 }, "Your games");
  const count = html("p", { class: "quiet", id: "count" });
  const problem = html("p", { class: "problem", role: "alert" });
  const list = html("ul");
  const showError = (/** @type {unknown} */ error) => writeProblem(problem, error);
  const turnPage = (/** @type {number} */ by) =>
    shown && go({ ...place, offset: Math.max(0, shown.offset + by * shown.size) });
  const newer = button("Newer", () => turnPage(-1));
  const older = button("Older", () => turnPage(1));
  const pager = html("div", { class: "row spread", hidden: true }, newer, older);
  const otherList = button("Deleted games", () => go({ deleted: !shown?.deleted, offset: 0 }));

  /** @param {Place} next */
  function go(next) {
    place = next;
    remember();
    return refresh().then(() => heading.focus(), showError);
  }

  function remember() {
    history.replaceState({ games: { place, scroll: scrollY } }, "");
  }

  async function refresh() {
    const [isLatest, { deleted, offset }] = [latest.begin(), place];
    const route = deleted ? "deleted-games" : "games";
    const page = { ...(await request(`${route}?offset=${offset}`)), deleted };
    if (isLatest() && !signal.aborted && JSON.stringify(page) !== JSON.stringify(shown)) {
      draw(page);
    }
  }

  /** @param {GamePage & Place} page */
  function draw(page) {
    const { deleted, offset, total } = page;
    const end = offset + page.games.length;
    const focusedRow = [...list.children].findIndex((row) => row.matches(":focus-within"));
    heading.textContent = deleted ? "Deleted games" : "Your games";
    otherList.textContent = deleted ? "Your games" : "Deleted games";
    pager.hidden = total <= page.size;
    count.textContent = pager.hidden ? countInWords(page) : `${offset + 1}–${end} of ${total}`;
    enable(newer, offset > 0);
    enable(older, end < total);
    const row = deleted ? deletedRow : keptRow;
    list.replaceChildren(...page.games.map((game) => row(game, { moved: refresh, showError })));
    if (focusedRow >= 0) {
      focusRow(focusedRow);
    }
    if (!shown) {
      scrollTo(0, left.scroll);
    }
    [shown, place] = [page, { deleted, offset }];
  }

  /** @param {number} index Of a row that had the focus. It goes to the one now in that place. */
  function focusRow(index) {
    const row = list.children.item(index) ?? list.lastElementChild;
    const next = [...(row?.querySelectorAll("button") ?? [])].at(-1);
    (next ?? heading).focus({ preventScroll: true });
  }

  // Every way out of this page begins with a click, even from the keyboard.
  addEventListener("click", remember, { capture: true, signal });
  list.addEventListener("click", () => showError(""));

  const top = html("div", { class: "row" }, heading, count, otherList);
  return {
    element: html("div", { class: "card stack games" }, top, problem, list, pager),
    refresh: () => refresh().catch(showError),
  };
}

/** @param {GamePage & Place} page */
function countInWords({ total, deleted }) {
  if (total > 0) {
    return counted(total, "game");
  }
  return deleted ? "No game has been deleted." : "Each game that you finish is kept here.";
}
