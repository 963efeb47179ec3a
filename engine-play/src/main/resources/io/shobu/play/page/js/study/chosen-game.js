/** Takes a game from one page to another, and keeps it there over a reload. */

/** @import { Game, NamedGame } from "./types.js" */
import { request } from "../api.js";
import { button } from "../dom.js";
import { tabStorage } from "../storage.js";

/** @typedef {"streak" | "practice" | "file"} Source */

/** @param {Source} source */
export function reviewButton(source) {
  return button("Review the game", () => {
    chooseSource(source);
    location.assign("#review");
  });
}

/**
 * @param {Source} source
 * @param {NamedGame} [file]
 */
export function chooseSource(source, file) {
  tabStorage.set("review.source", source);
  if (file) {
    tabStorage.set("review.file", JSON.stringify(file));
  }
}

/** @returns {Promise<{source: Source, game: NamedGame}>} With no choice made, one that has turns. */
export async function gameToReview() {
  const chosen = /** @type {Source | null} */ (tabStorage.get("review.source"));
  if (chosen === "file") {
    return { source: chosen, game: JSON.parse(tabStorage.get("review.file") ?? "") };
  }
  const source = chosen ?? "streak";
  const game = await request(source);
  return chosen || game.turns.length > 0
    ? { source, game }
    : { source: "practice", game: await request("practice") };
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
