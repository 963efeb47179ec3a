/** @import { Line } from "./types.js" */
import { button, enable, html } from "../dom.js";
import { chanceInWords } from "./verdicts.js";

/** How many turns fit beside the chance. study.css hides the others until the row is opened. */
const FOLDED_TURNS = 2;

/** One line of play: its chance, and a button for each of its turns. */
export class LineRow {
  #chance = html("strong");
  #turns = html("div", { class: "line-turns" });
  #more = button(null, () => this.#open(this.#more.ariaExpanded !== "true"), {
    class: "more",
    "aria-expanded": "false",
  });
  element = html("div", { class: "line-row", hidden: true }, this.#chance, this.#turns, this.#more);

  #play;
  /** @type {string[]} */
  #line = [];

  /** @param {(line: string[], count: number) => unknown} play Asked to play its first turns. */
  constructor(play) {
    this.#play = play;
  }

  /**
   * Reuses the buttons, so that one with the keyboard's focus keeps it.
   *
   * @param {Pick<Line, "chances" | "turns"> | undefined} line
   */
  show(line) {
    this.element.hidden = !line;
    this.#line = line?.turns ?? [];
    this.#chance.textContent = line ? chanceInWords(line.chances) : "";
    this.#chance.title = line?.chances.score ?? "";
    const buttons = this.#turns.children;
    [...buttons].slice(this.#line.length).forEach((spare) => spare.remove());
    this.#line.forEach((turn, i) => {
      if (!buttons[i]) {
        this.#turns.append(button(null, () => this.#play(this.#line, i + 1), { class: false }));
      }
      buttons[i].textContent = turn;
    });
    this.#open(this.#more.ariaExpanded === "true");
    this.enable(true);
  }

  /** @param {boolean} enabled */
  enable(enabled) {
    this.element.querySelectorAll("button").forEach((one) => enable(one, enabled));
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
