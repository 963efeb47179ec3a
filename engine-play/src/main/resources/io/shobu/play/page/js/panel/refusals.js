/** Explains why the picker refused a stone or a slide. */

/** @import { Scene, Side } from "../types.js" */
import { whyIllegal } from "../api.js";
import { boardOf, colourOf, copySlide, endOf, ownerOf, slideOf } from "../board/geometry.js";
import { direction, strideInWords } from "./words.js";

/** @typedef {{text: string, squares: string[]}} Refusal The squares are those that the text names. */

const SQUARE = /\b[0-3]([a-d][1-4])\b/g;
const COMPASS = /\b(north|south)?-?(east|west)?\b/g;

/**
 * @param {{scene: Scene, seat: Side, passive: string | null}} moment
 * @param {string} from
 * @param {string | null} to Null if only a stone was picked.
 * @returns {Promise<Refusal>}
 */
export async function explain({ scene, seat, passive }, from, to) {
  const end = to ?? (passive && copySlide(from, passive));
  const misplaced = whyNotThisStone(scene, passive, from);
  if (misplaced || !end) {
    const stuck = passive
      ? `That stone has no room to go ${strideInWords(passive, seat)}.`
      : "That stone has no passive slide that an attack could copy.";
    return { text: misplaced ?? stuck, squares: [from] };
  }
  if (boardOf(end) !== boardOf(from)) {
    return { text: "A stone stays on its own board.", squares: [end] };
  }
  const slide = slideOf(from, end);
  const reason = await whyIllegal(scene.position, passive ? `${passive}:${slide}` : slide);
  const squares = reason?.match(SQUARE) ?? [end];
  return { text: asOnScreen(reason ?? "that slide is not possible", seat), squares };
}

/**
 * @param {Scene} scene
 * @param {string | null} passive
 * @param {string} square
 */
function whyNotThisStone({ stones, toMove }, passive, square) {
  const board = boardOf(square);
  if (passive && square === endOf(passive)) {
    return `That stone has slid. Attack on a ${colourOf(board + 1)} board, or take the slide back.`;
  }
  if (stones[square] !== toMove) {
    return `That stone is ${stones[square]}. Pick a ${toMove} one.`;
  }
  if (!passive && ownerOf(board) !== toMove) {
    return "A turn starts on a home board: one of the two with a blue edge.";
  }
  if (passive && colourOf(board) === colourOf(boardOf(passive))) {
    const other = colourOf(board + 1);
    return `The passive slide was on a ${colourOf(board)} board, so attack on a ${other} one.`;
  }
  return null;
}

/**
 * The referee speaks of "0a2" and "north"; the player sees a2, and up or down.
 *
 * @param {string} reason
 * @param {Side} seat
 */
function asOnScreen(reason, seat) {
  const turned = seat === "black" ? 1 : -1;
  /** @type {Record<string, number>} */
  const steps = { north: -turned, south: turned, east: turned, west: -turned };
  return reason
    .replace(/^.*? is illegal: /, "")
    .replace(SQUARE, "$1")
    .replace(COMPASS, (all, y, x) => (x || y ? direction(steps[x] ?? 0, steps[y] ?? 0) : all));
}
