/** What the streak and practice both say about a game. */

/** @import { GameView } from "../types.js" */
/** @import { Message } from "../panel/prompt.js" */
/** @import { Perspective } from "../panel/words.js" */
import { opponentOf } from "../board/geometry.js";
import { html } from "../dom.js";
import { capital, counted, nameOf, turnInWords } from "../panel/words.js";

/**
 * @param {GameView} view
 * @returns {Message}
 */
export function thinking({ level }) {
  return {
    eyebrow: "The rival’s turn",
    title: "Thinking…",
    text: `Level ${level} looks ${counted(level, "turn")} ahead.`,
    tone: "waiting",
  };
}

/**
 * @param {GameView} view
 * @param {Perspective} perspective
 */
export function recap({ scene, level, cutAtDepth }, perspective) {
  if (!scene.last) {
    return `To win, shove all ${opponentOf(scene.toMove)} stones off any one board.`;
  }
  const mover = opponentOf(scene.toMove);
  const turn = `${capital(nameOf(perspective, mover))} slid ${turnInWords(scene.last, mover, perspective)}.`;
  return cutAtDepth === null
    ? turn
    : `${turn} Time cut its search to ${cutAtDepth} of ${level} turns ahead.`;
}

export function rulesCard() {
  return foldedList("Rules and keys", [
    "A turn is two slides with the same direction and length: one or two squares, straight or diagonal.",
    "The passive slide is on one of your home boards, over and onto empty squares.",
    "The attack is on either board of the other colour. It may shove one opposing stone, but never two, and never your own.",
    "You win when your opponent has no stone on some board, or no legal turn.",
    "A position that comes up three times is a draw, and so is a game of 200 turns.",
    "On the boards, the arrow keys move, N jumps to the next choice, Enter picks, and Escape takes back.",
  ]);
}

/**
 * @param {string} title
 * @param {string[]} lines
 */
function foldedList(title, lines) {
  const list = html("ul", {}, ...lines.map((line) => html("li", {}, line)));
  return html("details", { class: "card" }, html("summary", {}, title), list);
}
