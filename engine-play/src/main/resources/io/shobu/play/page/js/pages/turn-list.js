import { button, enable, html, svg } from "../dom.js";

/** @type {[string, string, (at: number, length: number) => number][]} */
const STEPS = [
  ["First position", "M6 5v14M18 5l-7 7 7 7", () => 0],
  ["Previous turn", "M15 5l-7 7 7 7", (at) => at - 1],
  ["Next turn", "M9 5l7 7-7 7", (at) => at + 1],
  ["Last turn", "M18 5v14M6 5l7 7-7 7", (_, length) => length],
];

/** The turns of a game, and buttons to step through them. */
export class TurnList {
  #list = html("ol", { class: "turns", "aria-label": "Turns" });
  #steps;
  #go;
  #at = 0;
  /** @type {string[]} */
  #turns = [];

  /** @param {(at: number) => unknown} go Asked to show the game after this many turns. */
  constructor(go) {
    this.#go = go;
    this.#steps = STEPS.map(([label, d, target]) => {
      const icon = svg("svg", { class: "icon", viewBox: "0 0 24 24" }, svg("path", { d }));
      const step = () => this.#moveTo(target(this.#at, this.#turns.length));
      return button(icon, step, { "aria-label": label, title: label });
    });
    /** A page may move these buttons elsewhere. */
    this.stepper = html("div", { class: "steps" }, ...this.#steps);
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
    this.#at = at;
    this.#list.querySelectorAll("button").forEach((item, i) => {
      const nearest = i === Math.max(0, at - 1);
      item.ariaCurrent = i + 1 === at ? "step" : null;
      item.tabIndex = nearest ? 0 : -1;
      const top = item.offsetTop - this.#list.scrollTop;
      if (nearest && (top < 0 || top + item.offsetHeight > this.#list.clientHeight)) {
        this.#list.scrollTop = item.offsetTop - item.offsetHeight;
      }
    });
    this.#steps.forEach((step, i) => enable(step, i < 2 ? at > 0 : at < this.#turns.length));
  }
}
