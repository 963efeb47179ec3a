/** Starting, saving and opening a practice game. */

/** @import { RemoteGame } from "../remote-game.js" */
import { API } from "../api.js";
import { choiceOf, openDialog, radio } from "../dialog.js";
import { html } from "../dom.js";

const MAX_LEVEL = 999;

/**
 * @param {RemoteGame} remote
 * @param {string} shown The position on the boards.
 */
export function newGameDialog(remote, shown) {
  const { level = 1, side = "black" } = remote.view ?? {};
  const levelField = html("input", {
    type: "number",
    name: "level",
    min: 1,
    max: MAX_LEVEL,
    value: level || 1,
    required: true,
    "aria-label": "Level",
  });
  const sfen = html("textarea", {
    name: "sfen",
    rows: 3,
    spellcheck: "false",
    "aria-label": "SFEN",
  });
  sfen.value = shown;
  const sides = choiceOf(
    "Your side",
    radio("side", "black", "Black, who starts", side === "black"),
    radio("side", "white", "White", side === "white"),
  );
  const fields = html(
    "div",
    { class: "stack" },
    choiceOf(
      "Opponent",
      radio("opponent", "rival", "The rival at level", level > 0),
      levelField,
      radio("opponent", "person", "Someone at this screen", level === 0),
    ),
    sides,
    choiceOf(
      "Start from",
      radio("from", "start", "The usual position", true),
      radio("from", "sfen", "This position, or a pasted SFEN", false),
      sfen,
    ),
  );
  const update = () => {
    levelField.disabled = !fields.querySelector("[value=rival]:checked");
    sfen.hidden = !fields.querySelector("[value=sfen]:checked");
  };
  fields.addEventListener("change", update);
  sfen.addEventListener("focus", () => sfen.select());
  update();
  openDialog({ title: "New practice game", confirm: "Start" }, [fields], (form) =>
    remote.act("new", {
      level: Number(form.get("level")),
      side: form.get("side"),
      start: form.get("from") === "sfen" ? form.get("sfen") : "startpos",
    }),
  );
}

export function saveDialog() {
  const formats = choiceOf(
    "Format",
    radio("format", "rssgf", "SSGF, readable (.rssgf)", true),
    radio("format", "bssgf", "SSGF, binary (.bssgf)", false),
    radio("format", "txt", "A plain list of turns (.txt)", false),
  );
  openDialog({ title: "Save this game", confirm: "Save" }, [formats], (form) => {
    html("a", { href: `${API}practice/game.${form.get("format")}`, download: true }).click();
  });
}
