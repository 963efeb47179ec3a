import { button, html } from "../dom.js";
import { markTurn, Stepper } from "./stepper.js";

/** The turns of a game, and buttons to step through them. */
export class TurnList {
  #list = html("ol", { class: "turns", "aria-label": "Turns" });
  #stepper = new Stepper((at) => this.#moveTo(at));
  #go;
  /** @type {string[]} */
  #turns = [];

  /** @param {(at: number) => unknown} go Asked to show the game after this many turns. */
  constructor(go) {
    this.#go = go;
    /** A page may move these buttons elsewhere. */
    this.stepper = this.#stepper.element;
    this.element = html("div", { class: "stack" }, this.stepper, this.#list);
  }

  /**
   * @param {string[]} turns
   * @param {number} at
   */
  show(turns, at) {
    if (turns.join() !== this.#turns.join()) {
      const items = turns.map((turn, i) => {
        const label = `${String(i + 1).padStart(2)}. ${turn}`;
        return button(label, () => this.#moveTo(i + 1), { class: false });
      });
      this.#list.replaceChildren(...items.map((item) => html("li", {}, item)));
    }
    this.#turns = turns;
    this.#mark(at);
  }

  /** @param {{title: string, sign?: string, tone?: string}[]} notes On the first turns, in order. */
  annotate(notes) {
    this.#list.querySelectorAll("button").forEach((item, i) => {
      const { title = "", sign = "", tone = "" } = notes.at(i) ?? {};
      item.title = title;
      Object.assign(item.dataset, { sign, tone });
    });
  }

  /** @param {number} at */
  #moveTo(at) {
    this.#mark(at);
    this.#go(at);
  }

  /** @param {number} at */
  #mark(at) {
    markTurn(this.#list, this.#list.querySelectorAll("button")[at - 1]);
    this.#stepper.show(at, this.#turns.length);
  }
}
