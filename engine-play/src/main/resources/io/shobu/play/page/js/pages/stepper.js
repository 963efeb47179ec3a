import { button, enable, html, svg } from "../dom.js";

/** @type {[string, string, (at: number, length: number) => number][]} */
const STEPS = [
  ["First position", "M6 5v14M18 5l-7 7 7 7", () => 0],
  ["Previous turn", "M15 5l-7 7 7 7", (at) => at - 1],
  ["Next turn", "M9 5l7 7-7 7", (at) => at + 1],
  ["Last turn", "M18 5v14M6 5l7 7-7 7", (_, length) => length],
];

/** The buttons that step through a line of turns. */
export class Stepper {
  #steps;
  #at = 0;
  #length = 0;

  /** @param {(at: number) => unknown} go Asked to show the line after this many turns. */
  constructor(go) {
    this.#steps = STEPS.map(([label, d, target]) => {
      const icon = svg("svg", { class: "icon", viewBox: "0 0 24 24" }, svg("path", { d }));
      const step = () => go(target(this.#at, this.#length));
      return button(icon, step, { "aria-label": label, title: label });
    });
    this.element = html("div", { class: "steps" }, ...this.#steps);
  }

  /**
   * @param {number} at
   * @param {number} length
   */
  show(at, length) {
    this.#at = at;
    this.#length = length;
    this.#steps.forEach((step, i) => enable(step, i < 2 ? at > 0 : at < length));
  }
}

/**
 * Marks the present turn in a list, makes it the list's one stop for the Tab key, and scrolls the
 * list to it, but never the page.
 *
 * @param {HTMLElement} list
 * @param {HTMLElement | undefined} present Left out at the first position.
 */
export function markTurn(list, present) {
  const items = [...list.querySelectorAll("button")];
  const nearest = present ?? items.at(0);
  for (const item of items) {
    item.ariaCurrent = item === present ? "step" : null;
    item.tabIndex = item === nearest ? 0 : -1;
  }
  if (nearest) {
    const top = nearest.offsetTop - list.scrollTop;
    if (top < 0 || top + nearest.offsetHeight > list.clientHeight) {
      list.scrollTop = nearest.offsetTop - nearest.offsetHeight;
    }
  }
}
