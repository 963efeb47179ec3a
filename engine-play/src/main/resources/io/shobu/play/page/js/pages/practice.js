/** Practice: any opponent and position, with hints, undo, stepping and files. */

/** @import { Context, Page } from "../main.js" */
/** @import { Scene, TableView } from "../types.js" */
/** @import { Message } from "../stage/prompt.js" */
/** @import { Voice } from "../stage/words.js" */
import { fetchScene } from "../api.js";
import { opponentOf, textOf } from "../board/geometry.js";
import { button, enable, html } from "../dom.js";
import { fileButton } from "../files.js";
import { Stage } from "../stage/stage.js";
import { capital, nameOf, outcomeInWords } from "../stage/words.js";
import { reviewButton } from "../study/handover.js";
import { Table } from "../table.js";
import { recap, rulesCard, thinking } from "./narration.js";
import { newGameDialog, saveDialog } from "./practice-dialogs.js";
import { TurnList } from "./turn-list.js";

/**
 * @param {Context} context
 * @returns {Page}
 */
export function practicePage({ signal }) {
  const table = new Table("practice");
  const stage = new Stage("practice", (turn) => table.act("turn", { turn: textOf(turn) }));
  /** @type {{revision: number, at: number} | null} Set while looking at an earlier turn. */
  let lookingBack = null;
  let position = "";
  let flipped = false;

  const turns = new TurnList((at) => {
    lookingBack = table.view && { revision: table.view.revision, at };
    return table.redraw();
  });
  const heading = html("p", { class: "quiet", id: "opponent" });
  const hint = button("Hint", () => askForHint().catch(stage.complain));
  const undo = button("Undo", () => table.view && rewind(lengthAfterUndo(table.view)));
  const flip = button("Flip", () => {
    flipped = !flipped;
    return table.redraw();
  });
  const startNew = () => newGameDialog(table, position);
  const again = button("New game…", startNew, { class: "button primary" });
  const playOn = button("Play on from here", () => lookingBack && rewind(lookingBack.at));
  const open = fileButton((file) => table.act("open", file), stage.complain);
  const files = [open.button, button("Save…", saveDialog), open.input];
  const afterwards = [again, reviewButton("practice")];
  const controls = html(
    "div",
    { class: "card stack" },
    heading,
    html("div", { class: "steps" }, button("New…", startNew), ...files),
    html("div", { class: "steps" }, hint, undo, flip),
    turns.element,
  );
  stage.side.append(stage.prompt.element, controls, stage.coach.element, rulesCard());

  /** @param {TableView} view */
  async function show(view) {
    const at = lookingBack?.revision === view.revision ? lookingBack.at : view.turns.length;
    const past = at < view.turns.length;
    heading.textContent = headingOf(view);
    turns.show(view.turns, at);
    enable(hint, !past && !view.rivalToMove && !view.scene.outcome);
    enable(undo, lengthAfterUndo(view) >= 0);
    const scene = past ? await fetchScene(view.start, view.turns.slice(0, at)) : view.scene;
    const voice = { viewer: view.level ? view.side : scene.toMove, personal: view.level > 0 };
    const aside = recap(past ? { ...view, scene, cutAtDepth: null } : view, voice);
    const waiting = view.rivalToMove ? thinking(view) : undefined;
    const message = past
      ? lookBack(view, at, aside, playOn)
      : (ending(scene, voice, afterwards) ?? waiting);
    const seat = flipped ? opponentOf(view.side) : view.side;
    position = scene.position;
    await stage.show(scene, { seat, voice, moment: view.revision, aside, message });
  }

  async function askForHint() {
    const asked = position;
    enable(hint, false);
    try {
      const turn = await table.ask("hint");
      if (position === asked) {
        stage.hint(turn);
      }
    } finally {
      if (position === asked) {
        enable(hint, true);
      }
    }
  }

  /** @param {number} length */
  function rewind(length) {
    return table.act("rewind", { length }).catch(stage.complain);
  }

  table.watch(show, stage.complain, signal);
  return { element: stage.element, refresh: () => table.refresh() };
}

/**
 * Against the rival, undo goes back to the player's own last turn. Negative if there is none.
 *
 * @param {TableView} view
 */
function lengthAfterUndo({ turns, level, side, scene }) {
  return turns.length - (level > 0 && scene.toMove === side ? 2 : 1);
}

/** @param {TableView} view */
function headingOf({ names, level, side }) {
  if (level > 0) {
    return `You play ${capital(side)} against level ${level}`;
  }
  const named = names.black || names.white;
  return named ? `Black: ${names.black ?? "?"} · White: ${names.white ?? "?"}` : "Two people";
}

/**
 * @param {TableView} view
 * @param {number} at
 * @param {string} text
 * @param {HTMLElement} playOn
 * @returns {Message}
 */
function lookBack({ turns }, at, text, playOn) {
  const title = at === 0 ? "The first position" : `Turn ${at} of ${turns.length}`;
  return { eyebrow: "Looking back", title, text, actions: [playOn] };
}

/**
 * @param {Scene} scene
 * @param {Voice} voice
 * @param {HTMLElement[]} actions
 * @returns {Message | undefined}
 */
function ending({ outcome }, voice, actions) {
  if (!outcome) {
    return undefined;
  }
  const common = { eyebrow: "Practice", text: outcomeInWords(outcome, voice), actions };
  if (!outcome.winner) {
    return { ...common, title: "A draw" };
  }
  const name = nameOf(voice, outcome.winner);
  const title = name === "you" ? "You win!" : `${capital(name)} wins`;
  return { ...common, title, tone: name === "the rival" ? "loss" : "win" };
}
