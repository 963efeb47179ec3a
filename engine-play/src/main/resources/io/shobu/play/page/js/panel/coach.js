/** @import { Scene } from "../types.js" */
/** @import { Badge, Board } from "../board/board.js" */
/** @import { SideFacts } from "./coach-card.js" */
/** @import { Perspective } from "./words.js" */
import { opponentOf } from "../board/geometry.js";
import { squareOf } from "../board/input.js";
import { html } from "../dom.js";
import { preferences } from "../storage.js";
import { sections } from "./coach-card.js";
import { counted } from "./words.js";

/** Shows the server's facts about a scene, on a card and on the boards. */
export class Coach {
  #switch = html("input", {
    type: "checkbox",
    role: "switch",
    class: "switch",
    "aria-label": "Coach",
    checked: preferences.get("coach") !== "off",
  });
  #facts = html("div");
  element = html(
    "div",
    { class: "card coach" },
    html("div", { class: "row spread" }, html("h2", {}, "Coach"), this.#switch),
    this.#facts,
  );

  #board;
  /** @type {{scene: Scene, perspective: Perspective} | null} */
  #shown = null;
  /** @type {Map<HTMLElement | undefined, Badge>} By stone, as one may slide before the next scene. */
  #badges = new Map();
  /** @type {string[] | null} */
  #only = null;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.#switch.addEventListener("change", () => {
      preferences.set("coach", this.#switch.checked ? "on" : "off");
      this.#draw();
    });
    for (const type of ["pointerover", "keyup", "click"]) {
      board.element.addEventListener(type, ({ target }) => this.#pointAt(squareOf(target)));
    }
    for (const type of ["pointerleave", "pointerdown", "focusout"]) {
      board.element.addEventListener(type, () => this.#pointAt(undefined));
    }
  }

  /**
   * From the next scene on, marks these stones and nothing else, even with the coach turned off.
   *
   * @param {string[]} squares
   */
  markOnly(squares) {
    this.#only = squares;
    this.#switch.checked = true;
  }

  /**
   * @param {Scene} scene The one that the board shows.
   * @param {Perspective} perspective
   */
  show(scene, perspective) {
    this.#shown = { scene, perspective };
    this.#badges.clear();
    for (const { own, facts } of scene.outcome ? [] : factsOf(scene, perspective)) {
      facts.blocks.forEach(({ stone }) => this.#mark(stone, "safe"));
      facts.threats.forEach(({ stone }) => this.#mark(stone, own ? "danger" : "prey"));
    }
    this.#draw();
  }

  /**
   * @param {string} square
   * @param {Badge} badge
   */
  #mark(square, badge) {
    if (!this.#only || this.#only.includes(square)) {
      this.#badges.set(this.#board.stoneAt(square), badge);
    }
  }

  #draw() {
    const shown = this.#switch.checked ? this.#shown : null;
    const sides = shown ? factsOf(shown.scene, shown.perspective) : [];
    this.#board.badge((stone) => (shown ? this.#badges.get(stone) : undefined));
    const blackFirst = this.#only ? [] : [...sides].sort((a, b) => a.side.localeCompare(b.side));
    this.#board.annotate((board) => blackFirst.map((one) => count(one, board)));
    this.#board.draw("threat", []);
    const live = shown && !shown.scene.outcome;
    this.#facts.replaceChildren(
      ...(live ? sections(sides, shown.perspective, this.#board.seat) : []),
    );
  }

  /**
   * Shows how a stone could be shoved off, unless the arrows of a turn are in the way.
   *
   * @param {string | undefined} square
   */
  #pointAt(square) {
    const busy = this.#board.element.querySelector(".selected, [data-layer=choice]");
    const scene =
      square && !busy && this.#board.stoneAt(square)?.dataset.badge && this.#shown?.scene;
    const marks = (scene ? [...scene.coach.black.threats, ...scene.coach.white.threats] : [])
      .filter(({ stone }) => stone === square)
      .map(({ attack, stone }) => ({ slide: attack, shove: { from: stone, to: null } }));
    this.#board.draw("threat", marks);
  }
}

/**
 * @param {Scene} scene
 * @param {Perspective} perspective
 * @returns {SideFacts[]} The viewer first.
 */
function factsOf({ coach }, { viewer }) {
  return [viewer, opponentOf(viewer)].map((side) => ({
    side,
    own: side === viewer,
    facts: coach[side],
  }));
}

/**
 * @param {SideFacts} sideFacts
 * @param {number} board
 */
function count({ side, facts }, board) {
  const { stones, alert } = facts.boards[board];
  const label = counted(stones, `${side} stone`);
  const text = `${stones}${{ none: "", warning: "!", alarm: "!!" }[alert]}`;
  return html("span", { class: `count ${side} ${alert}`, role: "img", "aria-label": label }, text);
}
