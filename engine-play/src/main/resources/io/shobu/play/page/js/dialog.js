import { writeProblem } from "./banners.js";
import { button, html } from "./dom.js";

/** The longest that systems usually allow between the presses of a double tap or click. */
const DOUBLE_TAP_MS = 500;

let settling = 0;

/**
 * Opens a modal form. If submitting fails, the form stays open and says why.
 *
 * @param {{title: string, confirm: string, cancel?: string}} labels
 * @param {Node[]} content
 * @param {(form: FormData) => unknown} submit
 */
export function openDialog({ title, confirm, cancel = "Cancel" }, content, submit) {
  const dialog = html("dialog", { "aria-label": title });
  const problem = html("p", { class: "problem", role: "alert" });
  const close = () => {
    ignoreSecondTap();
    dialog.close();
  };
  const buttons = html(
    "div",
    { class: "row" },
    button(cancel, close),
    html("button", { class: "button primary" }, confirm),
  );
  const form = html("form", {}, html("h2", {}, title), ...content, problem, buttons);
  dialog.append(form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy) {
      return;
    }
    form.ariaBusy = "true";
    try {
      await submit(new FormData(form));
      close();
    } catch (error) {
      writeProblem(problem, error);
    } finally {
      form.ariaBusy = null;
    }
  });
  dialog.addEventListener("close", () => dialog.remove());
  addEventListener("hashchange", () => dialog.close(), { once: true });
  // A button that fetches something before it opens a dialog can be pressed twice.
  document.querySelector("dialog")?.close();
  document.body.append(dialog);
  ignoreSecondTap();
  dialog.showModal();
  return dialog;
}

/** A dialog that opens or closes puts something else under the finger, which must not be pressed. */
function ignoreSecondTap() {
  document.body.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => document.body.classList.remove("settling"), DOUBLE_TAP_MS);
}

/**
 * @param {string} name
 * @param {string} value
 * @param {string} label
 * @param {boolean} checked
 */
export function radio(name, value, label, checked) {
  return html("label", {}, html("input", { type: "radio", name, value, checked }), label);
}

/**
 * @param {string} legend
 * @param {...Node} choices
 */
export function choiceOf(legend, ...choices) {
  const row = html("div", { class: "row" }, ...choices);
  return html("fieldset", {}, html("legend", {}, legend), row);
}
