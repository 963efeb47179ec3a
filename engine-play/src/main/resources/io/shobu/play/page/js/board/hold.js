/** A finger that rests on a square, which is how touch asks about a stone without picking it. */

/** @import { Board } from "./board.js" */
import { squareOf } from "./input.js";

const HOLD_MS = 400;
const DRIFT_PIXELS = 12;

/**
 * @param {Board} board
 * @param {(square: string) => boolean} held Says whether it had an answer. If so, nothing is picked.
 */
export function listenForHold({ element }, held) {
  let timer = 0;
  let start = { x: 0, y: 0 };
  let answered = false;
  const cancel = () => clearTimeout(timer);

  element.addEventListener("pointerdown", ({ target, pointerType, x, y }) => {
    cancel();
    answered = false;
    start = { x, y };
    const square = squareOf(target);
    if (square && pointerType !== "mouse") {
      timer = setTimeout(() => (answered = held(square)), HOLD_MS);
    }
  });
  element.addEventListener("pointermove", ({ x, y }) => {
    if (Math.hypot(x - start.x, y - start.y) > DRIFT_PIXELS) {
      cancel();
    }
  });
  element.addEventListener("pointerup", cancel);
  element.addEventListener("pointercancel", cancel);
  element.addEventListener("contextmenu", (event) => answered && event.preventDefault());
  // A click from the keyboard has no detail.
  element.addEventListener(
    "click",
    (event) => answered && event.detail > 0 && event.stopPropagation(),
    { capture: true },
  );
}
