/** Starting, continuing and saving a practice game. */

/** @import { RemoteGame } from "../remote-game.js" */
/** @import { GameView, Players, RatingAdvice, Side } from "../types.js" */
import { API, request } from "../api.js";
import { choiceOf, openDialog, radio } from "../dialog.js";
import { opponentOf } from "../board/geometry.js";
import { html } from "../dom.js";
import { download } from "../files.js";
import { counted } from "../panel/words.js";
import { playerFields, playersOf } from "./player-fields.js";

const LOST = "The unfinished game in Practice will be lost.";

/**
 * @param {RemoteGame} remote
 * @param {GameView} view
 * @param {string} shown The position on the boards.
 */
export async function newGameDialog(remote, view, shown) {
  /** @type {RatingAdvice} */
  const advice = await request("practice/rating");
  const players = { ...view, elo: view.elo === null ? null : advice.suggested };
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
    [...playerFields(players, advice), from, html("p", { hidden: !view.inProgress }, LOST)],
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
export async function playOnDialog(remote, view, length, toMove) {
  const fields = playerFields(suggestedPlayers(view, toMove), await request("practice/rating"));
  const dropped = view.turns.length - length;
  const cost = dropped > 0 ? `This drops ${counted(dropped, "later turn")} from Practice.` : "";
  openDialog(
    {
      title: length > 0 ? `Play on after turn ${length}` : "Play on from the start",
      confirm: "Play on",
    },
    [html("p", { hidden: !cost }, cost), ...fields],
    (form) => remote.act("play-on", { ...playersOf(form), length, revision: view.revision }),
  );
}

/**
 * The game's own rival, or the one that an opened file names, or else level 1.
 *
 * @param {GameView} view
 * @param {Side} toMove
 * @returns {Players}
 */
function suggestedPlayers(view, toMove) {
  if (view.ownSide) {
    return view;
  }
  for (const side of [toMove, opponentOf(toMove)]) {
    const [, level, elo] =
      /^(?:Level (\d{1,3})|Rating (\d{1,4}))$/.exec(view.names[opponentOf(side)] ?? "") ?? [];
    if (level || elo) {
      return { level: Number(level ?? 0), elo: elo ? Number(elo) : null, side };
    }
  }
  return { level: 1, elo: null, side: toMove };
}

/**
 * Puts another game in Practice, after asking if one is under way there.
 *
 * @param {GameView} view
 * @param {() => Promise<unknown>} replace
 */
export async function replacePracticeGame({ inProgress }, replace) {
  if (inProgress) {
    const warning = html("p", {}, LOST);
    openDialog({ title: "Replace the practice game?", confirm: "Replace" }, [warning], replace);
  } else {
    await replace();
  }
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
    download(`${API}practice/game.${form.get("format")}`);
  });
}
