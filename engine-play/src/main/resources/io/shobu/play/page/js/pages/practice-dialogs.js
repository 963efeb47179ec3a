/** Starting, continuing and saving a practice game. */

/** @import { RemoteGame } from "../remote-game.js" */
/** @import { GameView, Side } from "../types.js" */
import { API } from "../api.js";
import { choiceOf, openDialog, radio } from "../dialog.js";
import { opponentOf } from "../board/geometry.js";
import { html } from "../dom.js";
import { counted } from "../panel/words.js";

const MAX_LEVEL = 999;

/**
 * @param {RemoteGame} remote
 * @param {string} shown The position on the boards.
 */
export function newGameDialog(remote, shown) {
  const { level = 1, side = "black" } = remote.view ?? {};
  const sfen = html("textarea", {
    name: "sfen",
    rows: 3,
    spellcheck: "false",
    "aria-label": "SFEN",
    hidden: true,
  });
  sfen.value = shown;
  const from = choiceOf(
    "Start from",
    radio("from", "start", "The usual position", true),
    radio("from", "sfen", "This position, or a pasted SFEN", false),
    sfen,
  );
  from.addEventListener(
    "change",
    () => (sfen.hidden = !from.querySelector("[value=sfen]:checked")),
  );
  sfen.addEventListener("focus", () => sfen.select());
  openDialog(
    { title: "New practice game", confirm: "Start" },
    [...playerFields(level, side), from],
    (form) =>
      remote.act("new", {
        ...playersOf(form),
        start: form.get("from") === "sfen" ? form.get("sfen") : "startpos",
      }),
  );
}

/**
 * @param {RemoteGame} remote
 * @param {GameView} view
 * @param {number} length How many turns to keep.
 * @param {Side} toMove
 */
export function playOnDialog(remote, view, length, toMove) {
  const { level, side } = suggestedPlayers(view, toMove);
  const dropped = view.turns.length - length;
  const cost = dropped > 0 ? `This drops ${counted(dropped, "later turn")} from Practice.` : "";
  openDialog(
    {
      title: length > 0 ? `Play on after turn ${length}` : "Play on from the start",
      confirm: "Play on",
    },
    [html("p", { hidden: !cost }, cost), ...playerFields(level, side)],
    (form) => remote.act("play-on", { ...playersOf(form), length, revision: view.revision }),
  );
}

/**
 * The game's own rival, or the one that an opened file names, or else level 1.
 *
 * @param {GameView} view
 * @param {Side} toMove
 */
function suggestedPlayers({ level, side, names }, toMove) {
  if (level > 0) {
    return { level, side };
  }
  for (const mine of [toMove, opponentOf(toMove)]) {
    const named = /^Level (\d{1,3})$/.exec(names[opponentOf(mine)] ?? "");
    if (named) {
      return { level: Number(named[1]), side: mine };
    }
  }
  return { level: 1, side: toMove };
}

/**
 * @param {number} level
 * @param {Side} side
 */
function playerFields(level, side) {
  const levelField = html("input", {
    type: "number",
    name: "level",
    min: 1,
    max: MAX_LEVEL,
    value: level || 1,
    required: true,
    disabled: level === 0,
    "aria-label": "Level",
  });
  const opponent = choiceOf(
    "Opponent",
    radio("opponent", "rival", "The rival at level", level > 0),
    levelField,
    radio("opponent", "person", "Someone at this screen", level === 0),
  );
  opponent.addEventListener("change", () => {
    levelField.disabled = !opponent.querySelector("[value=rival]:checked");
  });
  return [
    opponent,
    choiceOf(
      "Your side",
      radio("side", "black", "Black", side === "black"),
      radio("side", "white", "White", side === "white"),
    ),
  ];
}

/** @param {FormData} form A disabled level is left out of it, which makes level 0. */
function playersOf(form) {
  return { level: Number(form.get("level")), side: form.get("side") };
}

export function saveDialog() {
  const formats = choiceOf(
    "Format",
    radio("format", "rssgf", "SSGF, readable (.rssgf)", true),
    radio("format", "bssgf", "SSGF, binary (.bssgf)", false),
    radio("format", "pgn", "PGN (.pgn)", false),
    radio("format", "txt", "A plain list of turns (.txt)", false),
  );
  openDialog({ title: "Save this game", confirm: "Save" }, [formats], (form) => {
    html("a", { href: `${API}practice/game.${form.get("format")}`, download: true }).click();
  });
}
