/** Puts slides, turns and outcomes into words. */

/** @import { Outcome, Side, Turn } from "../types.js" */
import { boardOf, endOf, opponentOf, startOf, strideOf } from "../board/geometry.js";

/**
 * @typedef {object} Perspective How to speak of the two sides.
 * @property {Side} viewer The side that the coach advises.
 * @property {boolean} personal Whether the viewer is "you".
 * @property {boolean} [rival] Whether a rival plays the other side.
 */

/**
 * @param {Perspective} perspective
 * @param {Side} side
 */
export function nameOf({ viewer, personal, rival }, side) {
  if (!personal) {
    return capital(side);
  }
  if (side === viewer) {
    return "you";
  }
  return rival ? "the rival" : "your opponent";
}

/**
 * @param {Perspective} perspective
 * @param {Side} side
 */
export function whose(perspective, side) {
  return perspective.personal && side === perspective.viewer
    ? "your"
    : `${nameOf(perspective, side)}’s`;
}

/** @param {{level: number, elo: number | null}} game Gives null for two people. */
export function rivalOf({ level, elo }) {
  if (elo !== null) {
    return `rating ${elo}`;
  }
  return level > 0 ? `level ${level}` : null;
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {unknown} problem An error, or a reason from the server. */
export function sentence(problem) {
  const text = problem instanceof Error ? problem.message : String(problem);
  return capital(text.endsWith(".") ? text : `${text}.`);
}

/**
 * @param {number} x
 * @param {number} y Downwards, as on the screen.
 */
export function direction(x, y) {
  const words = [["up", "", "down"][Math.sign(y) + 1], ["left", "", "right"][Math.sign(x) + 1]];
  return words.filter(Boolean).join("-");
}

/**
 * @param {string} slide
 * @param {Side} seat
 */
export function strideInWords(slide, seat) {
  const { x, y, length } = strideOf(slide, seat);
  return `${length === 1 ? "one square" : "two squares"} ${direction(x, y)}`;
}

/**
 * @param {Turn} turn
 * @param {Side} mover
 * @param {Perspective} perspective
 */
export function turnInWords({ passive, aggressive, shove }, mover, perspective) {
  const stone = `${whose(perspective, opponentOf(mover))} stone`;
  const effect = shove ? `, shoving ${stone} ${shove.to ? `to ${shove.to.slice(1)}` : "off"}` : "";
  return `${slideInWords(passive)}, then ${slideInWords(aggressive)}${effect}`;
}

/**
 * @param {Outcome} outcome
 * @param {Perspective} perspective
 */
export function outcomeInWords({ winner, reason, board }, perspective) {
  const loser = winner && nameOf(perspective, opponentOf(winner));
  const has = loser === "you" ? "have" : "has";
  /** @type {Record<string, string>} */
  const reasons = {
    empty_board: `${loser} ${has} no stone left on board ${board}`,
    no_legal_turn: `${loser} ${has} no legal turn left`,
    resignation: `${loser} gave up`,
    timeout: `${loser} ran out of time`,
    repetition: "the same position came up three times",
    turn_limit: "the game reached 200 turns",
  };
  return sentence(reasons[reason] ?? `the game ended by ${reason}`);
}

/** @param {string} slide */
function slideInWords(slide) {
  return `${startOf(slide).slice(1)} to ${endOf(slide).slice(1)} on board ${boardOf(slide)}`;
}
