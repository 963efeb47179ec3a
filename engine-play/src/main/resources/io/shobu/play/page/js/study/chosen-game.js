/** Takes a game to Review or Analyse, and keeps it there over a reload. */

/** @import { RemoteGame } from "../remote-game.js" */
/** @import { GamePage } from "../types.js" */
/** @import { Game, NamedGame } from "./types.js" */
import { request } from "../api.js";
import { button } from "../dom.js";
import { tabStorage } from "../storage.js";

/** @param {RemoteGame} remote */
export function reviewButton(remote) {
  return button("Review the game", () => remote.view && openInReview(remote.view));
}

/** @param {NamedGame} game */
export function openInReview(game) {
  chooseForReview(game);
  location.assign("#review");
}

/** @param {NamedGame} game A copy is kept, so that it stays though play goes on. */
export function chooseForReview({ start, turns, names, level, side }) {
  if (turns.length > 0) {
    tabStorage.set(
      "review",
      JSON.stringify({ time: Date.now(), game: { start, turns, names, level, side } }),
    );
  }
}

/** @returns {Promise<NamedGame>} The one that was chosen, unless a game has ended since. */
export async function gameToReview() {
  const chosen = JSON.parse(tabStorage.get("review") ?? "null");
  return (await lastFinished(chosen?.time)) ?? chosen?.game ?? request("practice");
}

/**
 * @param {number} [after] A time.
 * @returns {Promise<NamedGame | undefined>} The last finished game that has turns.
 */
export async function lastFinished(after = 0) {
  /** @type {GamePage} */
  const { games } = await request("games");
  const last = games.find(
    ({ summary }) => summary && summary.length > 0 && summary.finished > after,
  );
  return last && request(`games/${last.id}`);
}

/**
 * @param {Game} game
 * @param {number} at
 */
export function openInAnalysis(game, at) {
  keepOnBoard({ ...game, at });
  location.assign("#analysis");
}

/** @param {Game & {at: number}} board */
export function keepOnBoard({ start, turns, at }) {
  tabStorage.set("analysis", JSON.stringify({ start, turns, at }));
}

/** @returns {Game & {at: number}} */
export function gameOnBoard() {
  return (
    JSON.parse(tabStorage.get("analysis") ?? "null") ?? { start: "startpos", turns: [], at: 0 }
  );
}
