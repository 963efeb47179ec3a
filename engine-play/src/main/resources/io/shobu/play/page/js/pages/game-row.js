/** One finished game in the list, and what can be done with it. */

/** @import { FinishedGame, GameSummary, GameView } from "../types.js" */
import { API, request } from "../api.js";
import { openDialog } from "../dialog.js";
import { button, html } from "../dom.js";
import { capital, counted, rivalOf } from "../panel/words.js";
import { openInAnalysis, openInReview } from "../study/chosen-game.js";
import { replacePracticeGame } from "./practice-dialogs.js";

/**
 * @typedef {object} RowEvents
 * @property {() => Promise<void>} moved The game has left the list.
 * @property {(problem: unknown) => void} showError
 */

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {FinishedGame} game
 * @param {RowEvents} events
 */
export function keptRow(game, { moved, showError }) {
  const { id, summary } = game;
  const whole = () => request(`games/${id}`);
  const opening = [
    button("Review", () => whole().then(openInReview).catch(showError), {
      "aria-disabled": String(summary?.length === 0),
    }),
    button("Analyse", () =>
      whole()
        .then((opened) => openInAnalysis(opened, 0))
        .catch(showError),
    ),
    button("Practice", () => openInPractice(id).catch(showError)),
  ];
  const download = html(
    "a",
    { class: "button", href: `${API}games/${id}/game.rssgf`, download: true },
    "Download",
  );
  const remove = button("Delete", () => confirmDeleting(game, () => moved().catch(showError)));
  return row(game, [...(summary ? opening : []), download, remove]);
}

/**
 * @param {FinishedGame} game
 * @param {RowEvents} events
 */
export function deletedRow(game, { moved, showError }) {
  const restore = () => request("games/restore", { id: game.id }).then(moved).catch(showError);
  return row(game, [button("Bring back", restore)]);
}

/**
 * @param {FinishedGame} game
 * @param {HTMLElement[]} actions
 */
function row(game, actions) {
  const { id } = game;
  return html(
    "li",
    {},
    html("div", { id }, ...describe(game)),
    html("div", { class: "steps", role: "group", "aria-labelledby": id }, ...actions),
  );
}

/**
 * @param {FinishedGame} game
 * @param {() => unknown} deleted Called once the dialog has let go of the keyboard's focus.
 */
function confirmDeleting(game, deleted) {
  const content = [
    html("div", {}, ...describe(game)),
    html("p", {}, "You can bring it back from Deleted games. Your streak does not change."),
  ];
  const dialog = openDialog(
    { title: "Delete this game?", confirm: "Delete" },
    content,
    async () => {
      await request("games/delete", { id: game.id });
      dialog.addEventListener("close", deleted);
    },
  );
}

/** @param {FinishedGame} game */
function describe({ source, summary, error }) {
  if (!summary) {
    return [html("strong", {}, "A file that cannot be read"), html("p", { class: "quiet" }, error)];
  }
  const rival = rivalOf(summary);
  const details = [DATE.format(summary.finished), capital(source), counted(summary.length, "turn")];
  return [
    html("p", {}, resultOf(summary), rival ? ` against ${rival}` : " · two people"),
    html("p", { class: "quiet" }, details.join(" · ")),
  ];
}

/** @param {GameSummary} summary */
function resultOf(summary) {
  const winner = summary.outcome?.winner;
  const won = rivalOf(summary) && winner ? winner === summary.side : null;
  const impersonal = winner ? `${capital(winner)} won` : "A draw";
  const result = won === null ? impersonal : `You ${won ? "won" : "lost"}`;
  return html("strong", { "data-won": String(won) }, summary.outcome ? result : "Unfinished");
}

/** @param {string} id */
async function openInPractice(id) {
  /** @type {GameView} */
  const view = await request("practice");
  await replacePracticeGame(view, async () => {
    await request("practice/open-finished", { revision: view.revision, id });
    location.assign("#practice");
  });
}
