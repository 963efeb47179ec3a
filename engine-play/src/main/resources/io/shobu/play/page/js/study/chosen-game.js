/** Takes a game to Review or Analyse, and keeps Review's over a reload. */

/** @import { RemoteGame } from "../remote-game.js" */
/** @import { GamePage } from "../types.js" */
/** @import { Game, HandedGame, NamedGame } from "./types.js" */
import { request } from "../api.js";
import { button } from "../dom.js";
import { tabRecord } from "../storage.js";

/** @typedef {{at: number, flipped: boolean}} ReviewPlace */

/** @type {ReturnType<typeof tabRecord<{time: number, game: NamedGame}>>} */
const chosen = tabRecord("review", 1);
/** @type {ReturnType<typeof tabRecord<ReviewPlace & {game: string}>>} */
const place = tabRecord("review.place", 1);
/** @type {ReturnType<typeof tabRecord<HandedGame>>} */
const handed = tabRecord("analysis", 1);

/** @param {RemoteGame} remote If its game has moved on, the button only shows the new one. */
export function reviewButton(remote) {
  return button("Review the game", () =>
    remote.ask("copy").then(openInReview, () => remote.refresh().catch(() => {})),
  );
}

/** @param {NamedGame} game */
export function openInReview(game) {
  chooseForReview(game);
  location.assign("#review");
}

/** @param {NamedGame} game A copy is kept, so that it stays though play goes on. */
export function chooseForReview(game) {
  chosen.set({ time: Date.now(), game });
  place.take();
}

/** @returns {Promise<NamedGame>} The one that was chosen, unless a game has ended since. */
export async function gameToReview() {
  const { time, game } = chosen.get() ?? {};
  return (await lastFinished(time)) ?? game ?? practiceGame();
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

/** @returns {Promise<NamedGame>} */
export async function practiceGame() {
  const { revision } = await request("practice");
  return request("practice/copy", { revision });
}

/**
 * @param {Game} game
 * @param {ReviewPlace} shown
 */
export function keepReviewPlace(game, shown) {
  place.set({ ...shown, game: keyOf(game) });
}

/**
 * @param {Game} game
 * @returns {ReviewPlace} Where this game's review was left, or else its summary.
 */
export function reviewPlace(game) {
  const kept = place.get();
  return kept?.game === keyOf(game) ? kept : { at: 0, flipped: false };
}

/**
 * @param {NamedGame} game
 * @param {number} at
 */
export function openInAnalysis(game, at) {
  handed.set({ ...game, at });
  location.assign("#analysis");
}

/** The game that another page sent to Analyse, once. */
export function takeHandedGame() {
  return handed.take();
}

/** @param {Game} game */
function keyOf({ start, turns }) {
  return [start, ...turns].join();
}
