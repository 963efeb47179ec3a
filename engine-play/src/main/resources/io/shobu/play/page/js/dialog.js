import { writeProblem } from "./banners.js";
import { button, html } from "./dom.js";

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
  const buttons = html(
    "div",
    { class: "row" },
    button(cancel, () => dialog.close()),
    html("button", { class: "button primary" }, confirm),
  );
  const form = html("form", {}, html("h2", {}, title), ...content, problem, buttons);
  dialog.append(form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      await submit(new FormData(form));
      dialog.close();
    } catch (error) {
      writeProblem(problem, error);
    }
  });
  dialog.addEventListener("close", () => dialog.remove());
  addEventListener("hashchange", () => dialog.close(), { once: true });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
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
