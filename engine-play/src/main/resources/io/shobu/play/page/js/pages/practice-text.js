/** What Practice says about its game. */

/** @import { GameView, Scene } from "../types.js" */
/** @import { Message } from "../panel/prompt.js" */
/** @import { Perspective } from "../panel/words.js" */
import { capital, nameOf, outcomeInWords, rivalOf } from "../panel/words.js";
import { thinking } from "./game-text.js";

/** After any other ending, such as giving up, there are still turns to play. */
const ENDED_BY_THE_RULES = ["empty_board", "no_legal_turn", "repetition", "turn_limit"];

/** @param {GameView} view */
export function headingOf(view) {
  const { names, ownSide } = view;
  if (ownSide) {
    return `You play ${capital(ownSide)} against ${rivalOf(view)}`;
  }
  const named = names.black || names.white;
  const players = `${names.black ?? "Black"} against ${names.white ?? "White"}`;
  return named ? `You play both sides of ${players}` : "Two people";
}

/**
 * @param {GameView} view
 * @returns {Message}
 */
export function waitingFor(view) {
  const message = thinking(view);
  return view.elo === null ? message : { ...message, text: `It is rated ${view.elo}.` };
}

/**
 * @param {GameView} view
 * @param {number} at
 * @param {string} text
 * @param {HTMLElement[]} actions
 * @returns {Message}
 */
export function lookBack({ turns }, at, text, actions) {
  const title = at === 0 ? "The first position" : `Turn ${at} of ${turns.length}`;
  return { eyebrow: "Looking back", title, text, actions };
}

/**
 * @param {Scene} scene
 * @param {Perspective} perspective
 * @param {HTMLElement[]} afterwards
 * @param {HTMLElement} playOn Offered too if the game could go on.
 * @returns {Message | undefined}
 */
export function outcomeMessage({ outcome }, perspective, afterwards, playOn) {
  if (!outcome) {
    return undefined;
  }
  const actions = ENDED_BY_THE_RULES.includes(outcome.reason)
    ? afterwards
    : [...afterwards, playOn];
  const common = { eyebrow: "Practice", text: outcomeInWords(outcome, perspective), actions };
  if (!outcome.winner) {
    return { ...common, title: "A draw" };
  }
  const name = nameOf(perspective, outcome.winner);
  const title = name === "you" ? "You win!" : `${capital(name)} wins`;
  return { ...common, title, tone: name === "the rival" ? "loss" : "win" };
}
