/** @import { Shove, Side } from "../types.js" */
/** @import { Point } from "./geometry.js" */
import { html, motion } from "../dom.js";
import { boardOf, endOf, pointOf, startOf, strideOf } from "./geometry.js";

const SHAPES = 3;
const FALL_MS = 300;

/** The stones on the boards, and their movement. */
export class Stones {
  /** @type {Map<string, HTMLElement>} */
  bySquare = new Map();

  #fields;
  #seat;
  #made = 0;

  /**
   * @param {HTMLElement[]} fields The playing area of each board.
   * @param {Side} seat
   */
  constructor(fields, seat) {
    this.#fields = fields;
    this.#seat = seat;
  }

  /**
   * Leaves alone the stones that are already in place.
   *
   * @param {Record<string, Side>} stones
   */
  set(stones) {
    for (const [square, stone] of this.bySquare) {
      if (stones[square] !== stone.dataset.side) {
        stone.remove();
        this.bySquare.delete(square);
      }
    }
    for (const [square, side] of Object.entries(stones)) {
      if (!this.bySquare.has(square)) {
        const shape = this.#made++ % SHAPES;
        const stone = html("i", { class: `stone ${side}`, "data-side": side, "data-shape": shape });
        this.#put(stone, square);
        this.#fields[boardOf(square)].append(stone);
      }
    }
  }

  /**
   * The stones are on their new squares at once; the promise waits until they are seen there.
   *
   * @param {string} slide
   * @param {Shove | null} shove
   * @param {number} time In milliseconds.
   */
  async slide(slide, shove, time) {
    const stride = strideOf(slide, this.#seat);
    const stone = this.#lift(startOf(slide), time, 0);
    // A shoved stone waits until the attacker reaches it.
    const late = stride.length === 2 && shove?.from === endOf(slide);
    const wait = time * (late ? 0.42 : 0.2);
    const shoved = shove && this.#lift(shove.from, time - wait / 2, wait);
    if (stone) {
      this.#put(stone, endOf(slide));
    }
    if (shoved && shove.to) {
      this.#put(shoved, shove.to);
    } else if (shoved) {
      const end = pointOf(endOf(slide), this.#seat);
      shoved.classList.add("falling");
      place(shoved, { x: end.x + stride.x * 0.8, y: end.y + stride.y * 0.8 });
      await motion(FALL_MS);
    }
    await motion(shoved ? time + wait / 2 : time);
    if (!shove?.to) {
      shoved?.remove();
    }
  }

  /**
   * @param {string} square
   * @param {number} time
   * @param {number} wait
   */
  #lift(square, time, wait) {
    const stone = this.bySquare.get(square);
    this.bySquare.delete(square);
    stone?.style.setProperty("--time", `${time}ms`);
    stone?.style.setProperty("--wait", `${wait}ms`);
    return stone;
  }

  /**
   * @param {HTMLElement} stone
   * @param {string} square
   */
  #put(stone, square) {
    this.bySquare.set(square, stone);
    stone.dataset.on = square;
    place(stone, pointOf(square, this.#seat));
  }
}

/**
 * @param {HTMLElement} stone
 * @param {Point} point
 */
function place(stone, { x, y }) {
  stone.style.setProperty("--x", String(x));
  stone.style.setProperty("--y", String(y));
}
