/** What Review's prompt says of a turn, and of the whole game. */

/** @import { Message } from "../panel/prompt.js" */
/** @import { Side } from "../types.js" */
/** @import { NamedGame, Reviewed, ReviewSoFar } from "./types.js" */
import { counted } from "../panel/words.js";
import { sideInWords, tally, verdictMessage } from "./verdicts.js";

/**
 * @param {Reviewed | undefined} turn
 * @param {string} eyebrow
 * @param {Side | null} ownSide
 * @param {HTMLElement[]} actions
 * @returns {Message}
 */
export function said(turn, eyebrow, ownSide, actions) {
  return turn
    ? {
        ...verdictMessage(turn, `${eyebrow} · ${sideInWords(turn.side, ownSide)}`, ownSide),
        actions,
      }
    : { eyebrow, title: "Thinking…", text: "The verdict is on its way.", tone: "waiting" };
}

/**
 * @param {NamedGame} game
 * @param {ReviewSoFar} review
 * @returns {Message}
 */
export function summary({ turns: { length }, ownSide }, { turns, summary: sides }) {
  const eyebrow = "Review";
  if (length === 0) {
    const text = "Play a game, or open a saved one.";
    return { eyebrow, title: "Nothing to review", text };
  }
  if (turns.length < length || !sides) {
    const text = "You can step through the game meanwhile.";
    return { eyebrow, title: "Going through the game…", text, tone: "waiting" };
  }
  return {
    eyebrow,
    title: `${counted(length, "turn")} reviewed`,
    text: `${tally(sides.black, ownSide)}\n${tally(sides.white, ownSide)}`,
    aside: "Pick a turn or a point on the graph. Amber arrows were played; green ones were better.",
  };
}
