/** The part of a form that chooses an opponent and a side. */

/** @import { Players, RatingAdvice } from "../types.js" */
import { choiceOf, radio } from "../dialog.js";
import { button, html } from "../dom.js";

const MAX_LEVEL = 999;
const RATING_STEP = 50;

/**
 * Changing a rival's field chooses that rival.
 *
 * @param {Players} players Those that are chosen at first.
 * @param {RatingAdvice} advice
 */
export function playerFields({ level, elo, side }, advice) {
  const levelField = html("input", {
    type: "number",
    name: "level",
    min: 1,
    max: MAX_LEVEL,
    value: level || 1,
    required: true,
    "aria-label": "Level",
  });
  const opponent = choiceOf(
    "Opponent",
    choice(radio("opponent", "elo", "The rival rated", elo !== null), ...slider(elo, advice)),
    choice(radio("opponent", "level", "The rival at level", level > 0), levelField),
    choice(radio("opponent", "person", "Someone at this screen", level === 0 && elo === null)),
  );
  // A level that is left half typed must not hold up another choice.
  opponent.addEventListener("input", ({ target }) => {
    if (target !== levelField && !levelField.validity.valid) {
      levelField.value = levelField.defaultValue;
    }
  });
  const sides = choiceOf(
    "Your side",
    radio("side", "black", "Black", side === "black"),
    radio("side", "white", "White", side === "white"),
  );
  return [opponent, sides];
}

/** @param {FormData} form */
export function playersOf(form) {
  const chosen = (/** @type {string} */ field) =>
    form.get("opponent") === field ? Number(form.get(field)) : null;
  return { level: chosen("level") ?? 0, elo: chosen("elo"), side: form.get("side") };
}

/**
 * @param {HTMLLabelElement} label
 * @param {...Node} fields
 */
function choice(label, ...fields) {
  const row = html("div", { class: "row choice" }, label, ...fields);
  const option = /** @type {HTMLInputElement} */ (label.querySelector("input"));
  row.addEventListener("input", () => (option.checked = true));
  return row;
}

/**
 * @param {number | null} elo
 * @param {RatingAdvice} advice
 */
function slider(elo, advice) {
  const range = html("input", {
    type: "range",
    name: "elo",
    min: 0,
    max: advice.max,
    step: RATING_STEP,
    value: elo ?? advice.suggested,
    "aria-label": "Rating",
  });
  const shown = html("output", { "aria-hidden": "true" }, range.value);
  range.addEventListener("input", () => (shown.value = range.value));
  const suggestion = button(`Try ${advice.suggested}`, () => {
    range.valueAsNumber = advice.suggested;
    range.dispatchEvent(new Event("input", { bubbles: true }));
  });
  const why = html("p", { class: "quiet" }, reasonFor(advice));
  return [shown, range, html("div", { class: "row suggestion" }, suggestion, why)];
}

/** @param {RatingAdvice} advice */
function reasonFor({ last, run }) {
  if (last === null) {
    return "A fair start. Your games will show where to go next.";
  }
  const result = ["lost", "drew", "won"][Math.sign(run) + 1];
  return Math.abs(run) > 1
    ? `You ${result} ${Math.abs(run)} in a row, the last against ${last}.`
    : `You ${result} against ${last} last time.`;
}
