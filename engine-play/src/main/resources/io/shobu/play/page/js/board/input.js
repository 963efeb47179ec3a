/** Turns clicks, taps, drags and keys on a board into choices of squares. */

/** @import { Board } from "./board.js" */
import { boardOf, boardsFrom, pointOf, squareAt } from "./geometry.js";

/**
 * @typedef {object} InputHandlers
 * @property {(square: string) => void} pick A click, a tap or Enter.
 * @property {(square: string) => void} [grab] The start of a drag, on a square flagged movable.
 * @property {(from: string, to: string) => void} [drop] The end of a drag, on another square.
 * @property {(square: string) => void} [tug] A drag from a stone that is not flagged movable.
 * @property {() => void} [cancel]
 */

const DRAG_PIXELS = 6;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Board} board
 * @param {InputHandlers} handlers
 */
export function listen(board, handlers) {
  listenToPointer(board, handlers);
  listenToKeys(board, handlers);
}

/**
 * Gives the keyboard's focus to the square where it last was.
 *
 * @param {Board} board
 */
export function focusBoard(board) {
  [...board.squares.values()]
    .find(({ tabIndex }) => tabIndex === 0)
    ?.focus({ preventScroll: true });
}

/**
 * @param {Board} board
 * @param {InputHandlers} handlers
 */
function listenToPointer(board, handlers) {
  /** @type {{square: string, stone: HTMLElement, x: number, y: number} | null} */
  let held = null;
  let dragged = false;
  /** @type {string | null} The square of a pressed stone that may not move. */
  let tugged = null;

  const release = () => {
    held?.stone.classList.remove("dragged");
    held?.stone.style.removeProperty("--drag-x");
    held?.stone.style.removeProperty("--drag-y");
    held = tugged = null;
  };

  board.element.addEventListener("pointerdown", (event) => {
    release();
    dragged = false;
    const square = squareOf(event.target);
    const stone = square && board.stoneAt(square);
    if (!stone || event.button !== 0) {
      return;
    }
    if (stone.classList.contains("movable")) {
      held = { square, stone, x: event.clientX, y: event.clientY };
      board.squares.get(square)?.setPointerCapture(event.pointerId);
    } else {
      tugged = square;
    }
  });
  board.element.addEventListener("pointermove", (event) => {
    if (!held) {
      return;
    }
    const [x, y] = [event.clientX - held.x, event.clientY - held.y];
    if (!dragged && Math.hypot(x, y) > DRAG_PIXELS) {
      dragged = true;
      held.stone.classList.add("dragged");
      handlers.grab?.(held.square);
    }
    if (dragged) {
      held.stone.style.setProperty("--drag-x", `${x}px`);
      held.stone.style.setProperty("--drag-y", `${y}px`);
    }
  });
  board.element.addEventListener("pointerup", (event) => {
    const from = dragged && held?.square;
    const to = squareOf(document.elementFromPoint(event.clientX, event.clientY));
    if (tugged && to !== tugged) {
      handlers.tug?.(tugged);
    }
    release();
    if (from && to && to !== from) {
      handlers.drop?.(from, to);
    }
  });
  board.element.addEventListener("pointercancel", release);
  board.element.addEventListener("click", (event) => {
    const square = squareOf(event.target);
    // A drag ends in a click too. A click from the keyboard has no detail.
    if (square && (!dragged || event.detail === 0)) {
      handlers.pick(square);
    }
  });
}

/**
 * The boards are one stop for Tab, and the arrow keys move within them.
 *
 * @param {Board} board
 * @param {InputHandlers} handlers
 */
function listenToKeys(board, handlers) {
  board.element.addEventListener("focusin", (event) => {
    for (const element of board.squares.values()) {
      element.tabIndex = element === event.target ? 0 : -1;
    }
  });
  board.element.addEventListener("keydown", (event) => {
    const square = squareOf(event.target);
    if (!square || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const arrow = ARROWS[event.key];
    if (arrow) {
      board.squares.get(neighbour(board, square, arrow))?.focus();
    } else if (event.key.toLowerCase() === "n") {
      nextChoice(board, square, event.shiftKey)?.focus();
    } else if (event.key === "Escape" || event.key === "Backspace") {
      handlers.cancel?.();
    } else {
      return;
    }
    event.preventDefault();
  });
}

/**
 * Treats the four boards as one grid of eight by eight.
 *
 * @param {Board} board
 * @param {string} square
 * @param {[number, number]} step
 */
function neighbour({ seat }, square, [right, down]) {
  const order = boardsFrom(seat);
  const place = order.indexOf(boardOf(square));
  const point = pointOf(square, seat);
  const x = Math.min(7, Math.max(0, 4 * (place % 2) + point.x + right));
  const y = Math.min(7, Math.max(0, 4 * (place >> 1) + point.y + down));
  return squareAt(order[2 * (y >> 2) + (x >> 2)], { x: x % 4, y: y % 4 }, seat) ?? square;
}

/**
 * The next square that the selected stone can reach, or else the next stone that can slide.
 *
 * @param {Board} board
 * @param {string} square
 * @param {boolean} backwards
 */
function nextChoice(board, square, backwards) {
  const all = [...board.squares.values()];
  const here = [...board.squares.keys()].indexOf(square);
  const others = [...all.slice(here + 1), ...all.slice(0, here)];
  const flag = board.element.querySelector(".selected") ? "target" : "movable";
  return (backwards ? others.reverse() : others).find((other) => other.classList.contains(flag));
}

/** @param {EventTarget | null} target */
export function squareOf(target) {
  return target instanceof HTMLElement ? target.dataset.square : undefined;
}
