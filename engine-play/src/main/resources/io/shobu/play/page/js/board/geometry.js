/** Reads the notation, and places squares on the screen. It knows no rules. */

/** @import { Side, Turn } from "../types.js" */
/** @typedef {{x: number, y: number}} Point In squares, from a board's top left. */

const FILES = "abcd";

/** @param {string} squareOrSlide */
export const boardOf = (squareOrSlide) => Number(squareOrSlide[0]);

/** @param {string} slide */
export const startOf = (slide) => slide.slice(0, 3);

/** @param {string} slide */
export const endOf = (slide) => slide[0] + slide.slice(3);

/**
 * @param {string} from
 * @param {string} to
 */
export const slideOf = (from, to) => from + to.slice(1);

/** @param {Turn} turn */
export const textOf = (turn) => `${turn.passive}:${turn.aggressive}`;

/** @param {number} board */
export const colourOf = (board) => (board % 2 === 0 ? "dark" : "light");

/**
 * @param {number} board
 * @returns {Side}
 */
export const ownerOf = (board) => (board < 2 ? "black" : "white");

/**
 * @param {Side} side
 * @returns {Side}
 */
export const opponentOf = (side) => (side === "black" ? "white" : "black");

/**
 * The boards in reading order, for someone who sits at this side's home boards.
 *
 * @param {Side} seat
 */
export const boardsFrom = (seat) => (seat === "black" ? [2, 3, 0, 1] : [1, 0, 3, 2]);

/**
 * @param {string} square
 * @param {Side} seat
 * @returns {Point}
 */
export function pointOf(square, seat) {
  const file = FILES.indexOf(square[1]);
  const rank = Number(square[2]) - 1;
  return seat === "black" ? { x: file, y: 3 - rank } : { x: 3 - file, y: rank };
}

/**
 * @param {number} board
 * @param {Point} point
 * @param {Side} seat
 */
export function squareAt(board, { x, y }, seat) {
  if (Math.min(x, y) < 0 || Math.max(x, y) > 3) {
    return null;
  }
  return seat === "black" ? `${board}${FILES[x]}${4 - y}` : `${board}${FILES[3 - x]}${y + 1}`;
}

/**
 * A slide as a step of one square on the screen, and how many it takes.
 *
 * @param {string} slide
 * @param {Side} seat
 */
export function strideOf(slide, seat) {
  const from = pointOf(startOf(slide), seat);
  const to = pointOf(endOf(slide), seat);
  const [x, y] = [to.x - from.x, to.y - from.y];
  return { x: Math.sign(x), y: Math.sign(y), length: Math.max(Math.abs(x), Math.abs(y)) };
}

/**
 * Where a stone would end if it copied a slide, or null if that is off its board.
 *
 * @param {string} square
 * @param {string} slide
 */
export function copySlide(square, slide) {
  const from = pointOf(square, "black");
  const { x, y, length } = strideOf(slide, "black");
  return squareAt(boardOf(square), { x: from.x + x * length, y: from.y + y * length }, "black");
}
