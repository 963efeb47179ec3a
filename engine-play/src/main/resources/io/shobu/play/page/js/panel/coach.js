/** @import { Scene } from "../types.js" */
/** @import { Badge, Board } from "../board/board.js" */
/** @import { SideFacts } from "./coach-card.js" */
/** @import { Perspective } from "./words.js" */
import { request } from "../api.js";
import { opponentOf } from "../board/geometry.js";
import { squareOf } from "../board/input.js";
import { html } from "../dom.js";
import { Latest } from "../latest.js";
import { preferences } from "../storage.js";
import { sections } from "./coach-card.js";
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
  /** @type {{scene: Scene, perspective: Perspective} | null} */
  #shown = null;
  /** @type {string | undefined} The square that is pointed at, or was tapped last. */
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
   * @param {string | null} [passive] A passive slide that has been made in it.
   */
  async show(scene, perspective, passive = null) {
    this.clear();
    const isLatest = this.#latest.begin();
    const shown = passive ? await afterPassive(scene, passive) : scene;
    if (isLatest()) {
      this.#shown = { scene: shown, perspective };
      this.#facts.ariaBusy = null;
      this.#draw();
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
    const sides = shown ? factsOf(shown.scene, shown.perspective) : [];
    const live = shown && !shown.scene.outcome;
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
    const scene = square && this.#board.stoneAt(square)?.dataset.badge && this.#shown?.scene;
    const marks = (scene ? [...scene.coach.black.threats, ...scene.coach.white.threats] : [])
      .filter(({ stone }) => stone === square)
      .map(({ attack, stone }) => ({ slide: attack, shove: { from: stone, to: null } }));
    this.#board.draw("threat", marks);
  }
}

/**
 * The scene with the facts that hold in mid-turn. Its count of earlier passive slides stays.
 *
 * @param {Scene} scene
 * @param {string} passive
 * @returns {Promise<Scene>}
 */
async function afterPassive(scene, passive) {
  const { black, white } = await request("coach", { position: scene.position, passive });
  const coach = {
    black: { ...black, fed: scene.coach.black.fed },
    white: { ...white, fed: scene.coach.white.fed },
  };
  return { ...scene, coach };
}

/**
 * @param {string} square
 * @param {SideFacts[]} sides
 * @returns {Badge | undefined}
 */
function badgeOf(square, sides) {
  const isHere = (/** @type {{stone: string}} */ { stone }) => stone === square;
  const threatened = sides.find(({ facts }) => facts.threats.some(isHere));
  if (threatened) {
    return threatened.own ? "danger" : "prey";
  }
  return sides.some(({ facts }) => facts.blocks.some(isHere)) ? "safe" : undefined;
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
