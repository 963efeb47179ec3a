/** @import { Line } from "./types.js" */
import { button, enable, html } from "../dom.js";
import { chanceInWords, isProved } from "./verdicts.js";

/** How many turns fit beside the chance. study.css hides the others until the row is opened. */
const FOLDED_TURNS = 2;

/** One line of play: its chance, a button for each of its turns, and a note. */
export class LineRow {
  #chance = html("strong");
  #turns = html("div", { class: "line-turns" });
  #more = button(null, () => this.#open(this.#more.ariaExpanded !== "true"), {
    class: "more",
    "aria-expanded": "false",
  });
  #note = html("p", { class: "quiet" });
  element = html(
    "div",
    { class: "line-row", hidden: true },
    this.#chance,
    this.#turns,
    this.#more,
    this.#note,
  );

  #play;
  /** @type {string[]} */
  #line = [];
  #proved = false;

  /** @param {(line: string[], count: number) => unknown} play Asked to play its first turns. */
  constructor(play) {
    this.#play = play;
  }

  /**
   * Reuses the buttons, so that one with the keyboard's focus keeps it.
   *
   * @param {Line | undefined} line
   * @param {string} note
   */
  show(line, note) {
    this.element.hidden = !line;
    this.#line = line?.turns ?? [];
    this.#proved = line !== undefined && isProved(line.chances);
    this.#note.textContent = note;
    this.#chance.textContent = line ? chanceInWords(line.chances) : "";
    this.#chance.title = line?.chances.score ?? "";
    const buttons = this.#turns.children;
    [...buttons].slice(this.#line.length).forEach((spare) => spare.remove());
    this.#line.forEach((turn, i) => {
      if (!buttons[i]) {
        this.#turns.append(button(null, () => this.#pick(i + 1), { class: false }));
      }
      buttons[i].textContent = turn;
    });
    this.#open(this.#more.ariaExpanded === "true");
    this.enable(true);
  }

  /** @param {(pointed: boolean) => void} tell Told when the pointer or the focus comes and goes. */
  watchPointing(tell) {
    for (const type of ["pointerenter", "focusin"]) {
      this.element.addEventListener(type, () => tell(true));
    }
    for (const type of ["pointerleave", "focusout"]) {
      this.element.addEventListener(type, () => tell(false));
    }
  }

  /** @param {boolean} enabled */
  enable(enabled) {
    this.element.querySelectorAll("button").forEach((one) => enable(one, enabled));
  }

  /** @param {number} count The rest of a line is worth keeping only if it proves something. */
  #pick(count) {
    return this.#play(this.#proved ? this.#line : this.#line.slice(0, count), count);
  }

  /** @param {boolean} open */
  #open(open) {
    const rest = this.#line.length - FOLDED_TURNS;
    this.#more.hidden = rest <= 0;
    this.#more.ariaExpanded = String(open);
    this.#more.textContent = open ? "−" : `+${rest}`;
    this.#more.ariaLabel = open ? "Fold the line" : `+${rest}: show the whole line`;
  }
}
