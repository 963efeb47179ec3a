/** @import { Scene } from "../types.js" */
import { boardOf, colourOf } from "../board/geometry.js";

/**
 * @typedef {object} Step One position in which Black has something to do.
 * @property {string} title
 * @property {string} text
 * @property {string} task
 * @property {string[]} boards In SFEN, from board 0.
 * @property {string[]} marked The stones that the coach may mark.
 * @property {string} example A turn that does the task.
 * @property {(after: Scene) => boolean} isDone
 * @property {string} praise
 * @property {(after: Scene) => string} miss Why a turn did not do the task.
 */

const FULL = "WWWW/4/4/BBBB";

/** @type {Step[]} */
export const STEPS = [
  {
    title: "Two slides",
    text: "You play Black on all four boards. First slide a stone one or two squares on a home board. Then copy that slide with a stone on a board of the other colour.",
    task: "Play any turn.",
    boards: [FULL, FULL, FULL, FULL],
    marked: [],
    example: "0b1b3:3c1c3",
    isDone: () => true,
    praise: "Every turn is like that: a passive slide, then an attack that copies it.",
    miss: () => "",
  },
  {
    title: "The shove",
    text: "A passive slide needs empty squares, but an attack may shove one white stone ahead of it. A red ring shows where that stone would land.",
    task: "Shove the white stone on b2 of board 3.",
    boards: [FULL, FULL, FULL, "W1WW/4/1W2/BBBB"],
    marked: [],
    example: "0b1b2:3b1b2",
    isDone: ({ last }) => last?.shove?.from === "3b2",
    praise: "A shoved stone ends one square past the attacker.",
    miss: (after) =>
      wrongBoard(after, 3) ?? "That is the right board, but your attack did not run into b2.",
  },
  {
    title: "Off the edge",
    text: "A stone shoved over the edge is gone for good. Find the attack first, then look for a passive slide that goes the same way.",
    task: "Shove the marked stone, on a2, off board 2.",
    boards: [FULL, "WWWW/4/3B/BBB1", "1WW1/4/W1B1/1B1B", FULL],
    marked: ["2a2"],
    example: "1d2b2:2c2a2",
    isDone: ({ last }) => last?.shove?.from === "2a2" && last.shove.to === null,
    praise: "One down. Keep your home stones free to slide, and more attacks stay open.",
    miss: (after) => {
      const other =
        after.last?.shove?.to === null
          ? "That stone is off, but it is not the marked one, on a2. "
          : "";
      return (
        other + (wrongBoard(after, 2) ?? "The stone on c2 can reach a2, two squares to the left.")
      );
    },
  },
  {
    title: "The block",
    text: "White threatens to shove your marked stone two squares down and off board 1. But no attack can shove two stones at once.",
    task: "Put a second stone behind it, on b1.",
    boards: ["WWWW/4/B3/1BBB", "W1WW/1W2/1B2/B1BB", FULL, FULL],
    marked: ["1b2"],
    example: "0a2b2:1a1b1",
    isDone: ({ coach }) =>
      coach.black.blocks.some(({ stone, blocker }) => stone === "1b2" && blocker === "1b1"),
    praise: "The shield means that the lane is blocked, so the stone is safe.",
    miss: ({ stones }) =>
      stones["1b2"] === "black"
        ? "Nothing stands behind the marked stone yet. Slide another one to b1 on board 1."
        : "Moving away can save a stone too, but this time leave it, and bring another one to b1.",
  },
  {
    title: "The win",
    text: "You need only one board. Clear it of white stones and the game is yours, whatever is happening on the other three.",
    task: "Shove the last white stone off board 3.",
    boards: ["WW1W/4/4/BBBB", "WWWW/4/4/B3", "WW1W/4/4/1BB1", "3W/4/1B2/B2B"],
    marked: ["3d4"],
    example: "0a1c3:3b2d4",
    isDone: ({ outcome }) => outcome?.winner === "black",
    praise:
      "That is the whole game. Guard your own weakest board: your opponent wins the same way.",
    miss: (after) =>
      wrongBoard(after, 3) ?? "The stone on b2 can reach the corner, two squares up-right.",
  },
];

/**
 * @param {Scene} after
 * @param {number} board The one that was to be attacked.
 * @returns {string | null} Null if it was.
 */
function wrongBoard({ last }, board) {
  const attacked = last ? boardOf(last.aggressive) : board;
  if (colourOf(attacked) !== colourOf(board)) {
    return `Board ${board} is ${colourOf(board)}, so start on your ${colourOf(board + 1)} home board.`;
  }
  return attacked === board ? null : `You attacked on board ${attacked}, not on board ${board}.`;
}
