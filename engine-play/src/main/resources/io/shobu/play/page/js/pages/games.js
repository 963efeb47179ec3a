/** The list of finished games, a page at a time. */

/** @import { Page } from "../main.js" */
/** @import { FinishedGame, GamePage, GameSummary, GameView } from "../types.js" */
import { API, request } from "../api.js";
import { writeProblem } from "../banners.js";
import { openDialog } from "../dialog.js";
import { button, enable, html } from "../dom.js";
import { Latest } from "../latest.js";
import { capital, counted } from "../panel/words.js";
import { openInAnalysis, openInReview } from "../study/chosen-game.js";

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @returns {Page} */
export function gamesPage() {
  /** @type {GamePage | null} */
  let shown = null;
  let offset = 0;
  const latest = new Latest();

  const heading = html("h2", { tabindex: -1 }, "Your games");
  const count = html("p", { class: "quiet", id: "count" });
  const problem = html("p", { class: "problem", role: "alert" });
  const list = html("ul");
  const showError = (/** @type {unknown} */ error) => writeProblem(problem, error);
  const turnPage = (/** @type {number} */ by) => {
    offset = shown ? Math.max(0, shown.offset + by * shown.size) : 0;
    return refresh().then(() => heading.focus(), showError);
  };
  const newer = button("Newer", () => turnPage(-1));
  const older = button("Older", () => turnPage(1));
  const pager = html("div", { class: "row spread", hidden: true }, newer, older);

  async function refresh() {
    const isLatest = latest.begin();
    /** @type {GamePage} */
    const page = await request(`games?offset=${offset}`);
    if (isLatest() && JSON.stringify(page) !== JSON.stringify(shown)) {
      shown = page;
      offset = page.offset;
      const end = offset + page.games.length;
      pager.hidden = page.total <= page.size;
      count.textContent = pager.hidden
        ? countInWords(page.total)
        : `${offset + 1}–${end} of ${page.total}`;
      enable(newer, offset > 0);
      enable(older, end < page.total);
      list.replaceChildren(...page.games.map(row));
    }
  }

  /** @param {FinishedGame} game */
  function row({ id, source, summary, error }) {
    const whole = () => request(`games/${id}`);
    const opening = [
      button("Review", () => whole().then(openInReview).catch(showError), {
        "aria-disabled": String(summary?.length === 0),
      }),
      button("Analyse", () =>
        whole()
          .then((game) => openInAnalysis(game, 0))
          .catch(showError),
      ),
      button("Practice", () => openInPractice(id).catch(showError)),
    ];
    const description = () =>
      summary
        ? describe(source, summary)
        : [html("strong", {}, "A file that cannot be read"), html("p", { class: "quiet" }, error)];
    const download = html(
      "a",
      { class: "button", href: `${API}games/${id}/game.rssgf`, download: true },
      "Download",
    );
    const actions = [
      ...(summary ? opening : []),
      download,
      button("Delete", () => confirmDeleting(id, description())),
    ];
    return html(
      "li",
      {},
      html("div", { id }, ...description()),
      html("div", { class: "steps", role: "group", "aria-labelledby": id }, ...actions),
    );
  }

  /**
   * @param {string} id
   * @param {Node[]} description
   */
  function confirmDeleting(id, description) {
    const game = html("div", {}, ...description);
    const warning = html("p", {}, "Its file is removed for good. Your streak does not change.");
    openDialog({ title: "Delete this game?", confirm: "Delete" }, [game, warning], () =>
      request("games/delete", { id }).then(refresh),
    );
  }

  const top = html("div", { class: "row spread" }, heading, count);
  return {
    element: html("div", { class: "card stack games" }, top, problem, list, pager),
    refresh: () => refresh().catch(showError),
  };
}

/** @param {number} total */
function countInWords(total) {
  return total > 0 ? counted(total, "game") : "Each game that you finish is kept here.";
}

/**
 * @param {string} source
 * @param {GameSummary} summary
 */
function describe(source, { finished, level, side, length, outcome }) {
  const winner = outcome?.winner;
  const won = level > 0 && winner ? winner === side : null;
  const impersonal = winner ? `${capital(winner)} won` : "A draw";
  const result = won === null ? impersonal : `You ${won ? "won" : "lost"}`;
  const rival = level > 0 ? ` against level ${level}` : " · two people";
  return [
    html(
      "p",
      {},
      html("strong", { "data-won": String(won) }, outcome ? result : "Unfinished"),
      rival,
    ),
    html(
      "p",
      { class: "quiet" },
      `${DATE.format(finished)} · ${capital(source)} · ${counted(length, "turn")}`,
    ),
  ];
}

/**
 * Asks first if that would replace a game that is under way.
 *
 * @param {string} id
 */
async function openInPractice(id) {
  /** @type {GameView} */
  const { revision, inProgress } = await request("practice");
  const open = async () => {
    await request("practice/open-finished", { revision, id });
    location.assign("#practice");
  };
  if (inProgress) {
    const warning = html("p", {}, "The unfinished game in Practice will be lost.");
    openDialog({ title: "Replace the practice game?", confirm: "Replace" }, [warning], open);
  } else {
    await open();
  }
}
