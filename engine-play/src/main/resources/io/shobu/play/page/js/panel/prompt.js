import { writeProblem } from "../banners.js";
import { html } from "../dom.js";

/**
 * @typedef {object} Message
 * @property {string} eyebrow
 * @property {string} title
 * @property {string} text
 * @property {string} [aside]
 * @property {"waiting" | "win" | "doubt" | "loss"} [tone]
 * @property {HTMLElement[]} [actions]
 */

/** The card that says what to do next. A screen reader reads it out as it changes. */
export class Prompt {
  #lines = {
    eyebrow: html("p", { class: "eyebrow" }),
    title: html("h2", {}, "Setting up…"),
    text: html("p", { class: "advice" }),
    aside: html("p", { class: "quiet aside" }),
    problem: html("p", { class: "problem" }),
  };
  #actions = html("div", { class: "row" });

  element = html(
    "div",
    { class: "card prompt" },
    html("div", { "aria-live": "polite" }, ...Object.values(this.#lines)),
    html("p", { class: "quiet keys" }, "Arrows move · N: next choice · Enter picks · Esc: back"),
    this.#actions,
  );

  /** @param {Message} message */
  say({ eyebrow, title, text, aside = "", tone, actions = [] }) {
    this.element.dataset.tone = tone ?? "";
    write(this.#lines.eyebrow, eyebrow);
    write(this.#lines.title, title);
    write(this.#lines.text, text);
    write(this.#lines.aside, aside);
    this.showError("");
    const shown = this.#actions.children;
    if (actions.length !== shown.length || actions.some((action, i) => action !== shown[i])) {
      this.#actions.replaceChildren(...actions);
    }
  }

  /** Scrolls no more than it must to bring the card, with its buttons, on screen. */
  reveal() {
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} text It takes the place of the advice until the next message. */
  remark(text) {
    this.showError("");
    write(this.#lines.text, text);
  }

  /** @param {unknown} problem It takes the place of the aside until the next message. */
  showError(problem) {
    writeProblem(this.#lines.problem, problem);
  }
}

/**
 * Text that has not changed is left alone, so that it is not read out again.
 *
 * @param {HTMLElement} element
 * @param {string} text
 */
function write(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}
