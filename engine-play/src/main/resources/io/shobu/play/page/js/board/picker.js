/** @import { Scene, Turn } from "../types.js" */
/** @import { Board } from "./board.js" */
import { boardOf, endOf, slideOf, startOf } from "./geometry.js";
import { listen } from "./input.js";

/**
 * @typedef {object} PickerEvents
 * @property {() => void} changed The selection or the passive slide has.
 * @property {(from: string, to: string | null) => void} refused A stone, or a slide, was no choice.
 * @property {(turn: Turn, seen: Promise<void>) => void} played The promise waits for its animation.
 */

const SLIDE_MS = 220;

/** Lets a player pick one of a scene's legal turns on a board, a slide at a time. */
export class Picker {
  /** @type {string | null} The first half of the turn, already shown on the board. */
  passive = null;
  /** @type {string | null} */
  selected = null;

  #board;
  #events;
  /** @type {Scene | null} */
  #scene = null;

  /**
   * @param {Board} board
   * @param {PickerEvents} events
   */
  constructor(board, events) {
    this.#board = board;
    this.#events = events;
    listen(board, {
      pick: (square) => this.#pick(square),
      grab: (square) => this.#select(square),
      drop: (from, to) => this.#drop(from, to),
      tug: (square) => this.#scene && this.#events.refused(square, null),
      cancel: () => (this.selected ? this.#select(null) : this.takeBack()),
    });
  }

  /**
   * @param {Scene | null} scene The one that the board shows, or null to offer nothing.
   * @param {string | null} [passive] A first half to begin with, if it is legal.
   */
  offer(scene, passive = null) {
    this.#scene = scene;
    this.selected = null;
    this.passive = scene?.legal.some((turn) => turn.passive === passive) ? passive : null;
    if (this.passive) {
      void this.#board.slide(this.passive, null, 0);
    }
    this.#draw();
  }

  takeBack() {
    if (this.passive) {
      void this.#board.slide(slideOf(endOf(this.passive), startOf(this.passive)), null, SLIDE_MS);
      this.passive = null;
      this.#select(null);
    }
  }

  /** The turns that are still possible, each with the slide that is to be picked now. */
  #choices() {
    return (this.#scene?.legal ?? [])
      .filter((turn) => !this.passive || turn.passive === this.passive)
      .map((turn) => ({ turn, slide: this.passive ? turn.aggressive : turn.passive }));
  }

  /** @param {string} square */
  #pick(square) {
    if (!this.#scene) {
      return;
    }
    const choices = this.#choices();
    // Only one matching attack can end on a square, so its stone need not be picked first.
    const from = this.selected && boardOf(this.selected) === boardOf(square) ? this.selected : null;
    const chosen = choices.find(
      ({ slide }) => endOf(slide) === square && (from ? startOf(slide) === from : this.passive),
    );
    if (chosen) {
      this.#play(chosen.turn);
    } else if (choices.some(({ slide }) => startOf(slide) === square)) {
      this.#select(square === this.selected ? null : square);
    } else if (this.passive && square === startOf(this.passive)) {
      this.takeBack();
    } else if (from) {
      this.#events.refused(from, square);
    } else if (!this.#board.stoneAt(square)) {
      this.#select(null);
    } else if (!this.passive || square !== endOf(this.passive)) {
      this.#events.refused(square, null);
    }
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  #drop(from, to) {
    const chosen = this.#choices().find(
      ({ slide }) => startOf(slide) === from && endOf(slide) === to,
    );
    if (chosen) {
      this.#play(chosen.turn);
    } else if (this.#scene) {
      this.#events.refused(from, to);
    }
  }

  /** @param {Turn} turn */
  #play(turn) {
    if (this.passive) {
      const seen = this.#board.slide(turn.aggressive, turn.shove, SLIDE_MS);
      this.offer(null);
      this.#events.played(turn, seen);
    } else {
      this.passive = turn.passive;
      void this.#board.slide(turn.passive, null, SLIDE_MS);
      this.#select(null);
    }
  }

  /** @param {string | null} square */
  #select(square) {
    this.selected = square;
    this.#draw();
    this.#events.changed();
  }

  #draw() {
    const { passive, selected } = this;
    const choices = this.#choices();
    const targets = choices
      .filter(({ slide }) => (selected ? startOf(slide) === selected : passive))
      .map(({ slide }) => endOf(slide));
    this.#board.flag({
      movable: choices.map(({ slide }) => startOf(slide)),
      selected: selected ? [selected] : [],
      slid: passive ? [endOf(passive)] : [],
      target: targets,
      landing: passive ? [] : targets,
      refused: [],
    });

    const attacks = choices.map(({ slide, turn }) => ({
      slide,
      shove: turn.shove,
      faint: selected !== null && startOf(slide) !== selected,
    }));
    this.#board.draw(
      "choice",
      passive ? [{ slide: passive, passive: true, played: true }, ...attacks] : [],
    );
  }
}
