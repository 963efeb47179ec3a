/** @import { Scene } from "../types.js" */
/** @import { Board } from "../board/board.js" */
/** @import { SideFacts } from "./coach-facts.js" */
/** @import { Perspective } from "./words.js" */
import { afterNextAnswer } from "../api.js";
import { listenForHold } from "../board/hold.js";
import { squareOf } from "../board/input.js";
import { html } from "../dom.js";
import { Latest } from "../latest.js";
import { preferences } from "../storage.js";
import { sections } from "./coach-card.js";
import { badgeOf, factsAfterPassive, factsOf, threatsOn } from "./coach-facts.js";
import { counted } from "./words.js";

/** Shows the server's facts about the stones on screen, on a card and on the boards. */
export class Coach {
  #switch = html("input", {
    type: "checkbox",
    role: "switch",
    class: "switch",
    "aria-label": "Coach",
    checked: preferences.get("coach") !== "off",
  });
  #facts = html("div", { class: "facts" });
  element = html(
    "div",
    { class: "card coach" },
    html("div", { class: "row spread" }, html("h2", {}, "Coach"), this.#switch),
    this.#facts,
  );

  #board;
  /** @type {{sides: SideFacts[], over: boolean, perspective: Perspective} | null} */
  #shown = null;
  /** @type {string | undefined} The square that is pointed at, or was held last. */
  #pointedAt;
  #latest = new Latest();
  /** @type {string[] | null} */
  #only = null;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.#switch.addEventListener("change", () => {
      preferences.set("coach", this.#switch.checked ? "on" : "off");
      this.#draw();
    });
    // A tap plays, so it never asks. A mouse asks by pointing, and a finger by resting.
    const { element } = board;
    element.addEventListener("pointerover", ({ target, pointerType }) => {
      this.#pointAt(pointerType === "touch" ? undefined : squareOf(target));
    });
    element.addEventListener("pointerleave", ({ pointerType }) => {
      this.#pointAt(pointerType === "mouse" ? undefined : this.#pointedAt);
    });
    element.addEventListener("pointerdown", () => this.#pointAt(undefined));
    element.addEventListener("keyup", ({ target }) => this.#pointAt(squareOf(target)));
    element.addEventListener("keydown", () => this.#pointAt(undefined));
    listenForHold(board, (square) => {
      this.#pointAt(square);
      return this.#board.stoneAt(square)?.dataset.badge !== undefined;
    });
  }

  /** @param {string} square */
  marksThreatOn(square) {
    return this.#threatsOn(square).length > 0;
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
   * @param {string | null} [passive] A passive slide that has been made in it.
   */
  async show(scene, perspective, passive = null) {
    this.clear();
    const isLatest = this.#latest.begin();
    const { viewer } = perspective;
    try {
      const sides = passive
        ? await factsAfterPassive(scene, viewer, passive)
        : factsOf(scene, viewer);
      if (isLatest()) {
        this.#shown = { sides, over: scene.outcome !== null, perspective };
        this.#facts.ariaBusy = null;
        this.#draw();
      }
    } catch (error) {
      // The first failure is reported. A later one only waits for another chance.
      afterNextAnswer(() => isLatest() && this.show(scene, perspective, passive).catch(() => {}));
      throw error;
    }
  }

  /** Stones are moving, so the facts no longer hold. The card keeps its size meanwhile. */
  clear() {
    this.#latest.begin();
    this.#shown = null;
    this.#facts.ariaBusy = "true";
    this.#board.badge(() => undefined);
    this.#board.draw("threat", []);
  }

  #draw() {
    const shown = this.#switch.checked ? this.#shown : null;
    const sides = shown?.sides ?? [];
    const live = shown && !shown.over;
    this.#board.badge((square) =>
      live && (this.#only?.includes(square) ?? true) ? badgeOf(square, sides) : undefined,
    );
    const blackFirst = this.#only ? [] : [...sides].sort((a, b) => a.side.localeCompare(b.side));
    this.#board.annotate((board) => blackFirst.map((one) => count(one, board)));
    this.#facts.replaceChildren(
      ...(live ? sections(sides, shown.perspective, this.#board.seat) : []),
    );
    this.#pointAt(this.#pointedAt);
  }

  /**
   * Shows how a stone could be shoved off.
   *
   * @param {string | undefined} square
   */
  #pointAt(square) {
    this.#pointedAt = square;
    const marks = this.#threatsOn(square).map(({ attack, stone }) => ({
      slide: attack,
      shove: { from: stone, to: null },
    }));
    this.#board.draw("threat", marks);
  }

  /** @param {string | undefined} square */
  #threatsOn(square) {
    const marked = square && this.#board.stoneAt(square)?.dataset.badge;
    return marked && this.#shown ? threatsOn(square, this.#shown.sides) : [];
  }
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
