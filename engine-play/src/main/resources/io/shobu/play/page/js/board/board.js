/** @import { Shove, Side } from "../types.js" */
/** @import { Mark } from "./marks.js" */
import { html, svg } from "../dom.js";
import { boardOf, boardsFrom, colourOf, ownerOf, squareAt } from "./geometry.js";
import { drawMark } from "./marks.js";
import { Stones } from "./stones.js";

/** What a screen reader says of a flagged square. */
const FLAGS = {
  movable: "can slide",
  selected: "selected",
  target: "slide here",
  slid: "has just slid",
  landing: "",
  refused: "",
};

/** What a screen reader says of a stone with a badge. */
const BADGES = {
  danger: "can be shoved off",
  prey: "can be shoved off",
  later: "could be shoved off on a later turn",
  safe: "safe behind a block",
};

/** @typedef {keyof typeof FLAGS} Flag */
/** @typedef {keyof typeof BADGES} Badge */

/** The four boards on the screen. It shows what it is told, and knows neither rules nor server. */
export class Board {
  element = html("div", { class: "boards-frame" });
  /** @type {Side} */
  seat = "black";
  /** @type {Map<string, HTMLButtonElement>} In reading order, board by board. */
  squares = new Map();

  /** @type {{frame: HTMLElement, field: HTMLElement, note: HTMLElement, marks: SVGElement}[]} */
  #parts = [];
  #stones = new Stones([], this.seat);

  constructor() {
    this.#build();
  }

  /**
   * Turning the boards round clears them.
   *
   * @param {Side} seat Whose home boards are nearest.
   * @param {Side} viewer Whose home boards have the blue edge.
   */
  face(seat, viewer) {
    if (seat !== this.seat) {
      this.seat = seat;
      this.#build();
    }
    this.#parts.forEach(({ frame }, board) => {
      const home = ownerOf(board) === viewer ? ", your home" : "";
      frame.classList.toggle("own", home !== "");
      frame.ariaLabel = `Board ${board}, ${colourOf(board)}${home}`;
    });
  }

  /** @param {Record<string, Side>} stones */
  setStones(stones) {
    this.#stones.set(stones);
    this.#describe();
  }

  /** @param {string} square */
  stoneAt(square) {
    return this.#stones.bySquare.get(square);
  }

  /**
   * @param {string} slide
   * @param {Shove | null} shove
   * @param {number} milliseconds
   */
  slide(slide, shove, milliseconds) {
    const seen = this.#stones.slide(slide, shove, milliseconds);
    this.#describe();
    return seen;
  }

  /**
   * Gives each named flag to these squares and to no others.
   *
   * @param {Partial<Record<Flag, string[]>>} flags
   */
  flag(flags) {
    for (const [flag, flagged] of Object.entries(flags)) {
      for (const [square, element] of this.squares) {
        element.classList.toggle(flag, flagged.includes(square));
        this.stoneAt(square)?.classList.toggle(flag, flagged.includes(square));
      }
    }
    this.#describe();
  }

  /** @param {(square: string) => Badge | undefined} badgeFor */
  badge(badgeFor) {
    for (const [square, stone] of this.#stones.bySquare) {
      const badge = badgeFor(square);
      if (badge) {
        stone.dataset.badge = badge;
      } else {
        delete stone.dataset.badge;
      }
    }
    this.#describe();
  }

  /**
   * Replaces the arrows of one layer.
   *
   * @param {"last" | "choice" | "hint" | "threat"} layer
   * @param {Mark[]} marks
   */
  draw(layer, marks) {
    this.element.querySelectorAll(`[data-layer="${layer}"]`).forEach((old) => old.remove());
    for (const mark of marks) {
      const drawing = drawMark(mark, layer, this.seat);
      drawing.dataset.layer = layer;
      this.#parts[boardOf(mark.slide)].marks.append(drawing);
    }
  }

  /** @param {(board: number) => Node[]} noteFor What to write on each board's rim. */
  annotate(noteFor) {
    this.#parts.forEach(({ note }, board) => note.replaceChildren(...noteFor(board)));
  }

  /**
   * @param {number | null} emptied The board that decided the game, if one did.
   * @param {string} [verdict]
   */
  markEmptied(emptied, verdict = "") {
    this.element.querySelector(".verdict")?.remove();
    this.#parts.forEach(({ frame }, board) => frame.classList.toggle("emptied", board === emptied));
    if (emptied !== null) {
      this.#parts[emptied].frame.append(html("p", { class: "verdict" }, verdict));
    }
  }

  #build() {
    const order = boardsFrom(this.seat);
    this.squares.clear();
    for (const board of order) {
      this.#parts[board] = this.#buildBoard(board);
    }
    const frames = order.map((board) => this.#parts[board].frame);
    frames.splice(2, 0, html("div", { class: "rope" }));
    this.element.replaceChildren(html("div", { class: "boards" }, ...frames));
    const fields = this.#parts.map(({ field }) => field);
    this.#stones = new Stones(fields, this.seat);
    this.squares.get(this.seat === "black" ? "0a1" : "3d4")?.setAttribute("tabindex", "0");
    this.#describe();
  }

  /** @param {number} board */
  #buildBoard(board) {
    const field = html("div", { class: "field" });
    for (let i = 0; i < 16; i++) {
      const point = { x: i % 4, y: Math.floor(i / 4) };
      const square = /** @type {string} */ (squareAt(board, point, this.seat));
      const element = html("button", {
        class: "square",
        tabindex: -1,
        "data-square": square,
        "data-file": point.y === 3 && square[1],
        "data-rank": point.x === 0 && square[2],
      });
      this.squares.set(square, element);
      field.append(element);
    }
    const marks = svg("svg", { class: "marks", viewBox: "0 0 4 4", "aria-hidden": "true" });
    field.append(marks);
    const note = html("span", { class: "rim-note" });
    const colourMark = html("i", { class: "colour-mark" });
    const rim = html("div", { class: "rim" }, colourMark, `Board ${board}`, note);
    const frame = html("div", { class: `board ${colourOf(board)}`, role: "group" }, rim, field);
    frame.classList.toggle("near", ownerOf(board) === this.seat);
    return { frame, field, note, marks };
  }

  #describe() {
    for (const [square, element] of this.squares) {
      const stone = this.stoneAt(square)?.dataset;
      element.classList.toggle("occupied", stone !== undefined);
      const words = [
        `Board ${square[0]} ${square.slice(1)}`,
        stone ? `${stone.side} stone` : "empty",
        BADGES[/** @type {Badge} */ (stone?.badge)],
        ...Object.entries(FLAGS).map(([flag, word]) => element.classList.contains(flag) && word),
      ];
      element.ariaLabel = words.filter(Boolean).join(", ");
    }
  }
}
