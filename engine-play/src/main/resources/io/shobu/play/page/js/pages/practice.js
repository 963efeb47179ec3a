/** Practice: any opponent and position, with hints, undo, stepping and files. */

/** @import { Context, Page } from "../main.js" */
/** @import { Scene, GameView } from "../types.js" */
/** @import { Message } from "../panel/prompt.js" */
/** @import { Perspective } from "../panel/words.js" */
import { fetchScene } from "../api.js";
import { opponentOf, textOf } from "../board/geometry.js";
import { button, enable, html } from "../dom.js";
import { fileButton } from "../files.js";
import { GamePanel } from "../panel/game-panel.js";
import { capital, nameOf, outcomeInWords } from "../panel/words.js";
import { reviewButton } from "../study/chosen-game.js";
import { RemoteGame } from "../remote-game.js";
import { recap, rulesCard, thinking } from "./game-text.js";
import { newGameDialog, saveDialog } from "./practice-dialogs.js";
import { TurnList } from "./turn-list.js";

/**
 * @param {Context} context
 * @returns {Page}
 */
export function practicePage({ signal }) {
  const remote = new RemoteGame("practice");
  const panel = new GamePanel("practice", (turn) => remote.act("turn", { turn: textOf(turn) }));
  /** @type {{revision: number, at: number} | null} Set while looking at an earlier turn. */
  let lookingBack = null;
  let position = "";
  let flipped = false;

  const turns = new TurnList((at) => {
    lookingBack = remote.view && { revision: remote.view.revision, at };
    return remote.redraw();
  });
  const heading = html("p", { class: "quiet", id: "opponent" });
  const hint = button("Hint", () => askForHint().catch(panel.showError));
  const undo = button("Undo", () => remote.view && rewind(lengthAfterUndo(remote.view)));
  const flip = button("Flip", () => {
    flipped = !flipped;
    return remote.redraw();
  });
  const startNew = () => newGameDialog(remote, position);
  const again = button("New game…", startNew, { class: "button primary" });
  const playOn = button("Play on from here", () => lookingBack && rewind(lookingBack.at));
  const open = fileButton((file) => remote.act("open", file), panel.showError);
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
  panel.side.append(panel.prompt.element, controls, panel.coach.element, rulesCard());

  /** @param {GameView} view */
  async function show(view) {
    const at = lookingBack?.revision === view.revision ? lookingBack.at : view.turns.length;
    const past = at < view.turns.length;
    heading.textContent = headingOf(view);
    turns.show(view.turns, at);
    enable(hint, !past && !view.rivalToMove && !view.scene.outcome);
    enable(undo, lengthAfterUndo(view) >= 0);
    const scene = past ? await fetchScene(view.start, view.turns.slice(0, at)) : view.scene;
    const perspective = { viewer: view.level ? view.side : scene.toMove, personal: view.level > 0 };
    const aside = recap(past ? { ...view, scene, cutAtDepth: null } : view, perspective);
    const waiting = view.rivalToMove ? thinking(view) : undefined;
    const message = past
      ? lookBack(view, at, aside, playOn)
      : (outcomeMessage(scene, perspective, afterwards) ?? waiting);
    const seat = flipped ? opponentOf(view.side) : view.side;
    position = scene.position;
    await panel.show(scene, { seat, perspective, moment: view.revision, aside, message });
  }

  async function askForHint() {
    const asked = position;
    enable(hint, false);
    try {
      const turn = await remote.ask("hint");
      if (position === asked) {
        panel.hint(turn);
      }
    } finally {
      if (position === asked) {
        enable(hint, true);
      }
    }
  }

  /** @param {number} length */
  function rewind(length) {
    return remote.act("rewind", { length }).catch(panel.showError);
  }

  remote.watch(show, panel.showError, signal);
  return { element: panel.element, refresh: () => remote.refresh() };
}

/**
 * Against the rival, undo goes back to the player's own last turn. Negative if there is none.
 *
 * @param {GameView} view
 */
function lengthAfterUndo({ turns, level, side, scene }) {
  return turns.length - (level > 0 && scene.toMove === side ? 2 : 1);
}

/** @param {GameView} view */
function headingOf({ names, level, side }) {
  if (level > 0) {
    return `You play ${capital(side)} against level ${level}`;
  }
  const named = names.black || names.white;
  return named ? `Black: ${names.black ?? "?"} · White: ${names.white ?? "?"}` : "Two people";
}

/**
 * @param {GameView} view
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
 * @param {Perspective} perspective
 * @param {HTMLElement[]} actions
 * @returns {Message | undefined}
 */
function outcomeMessage({ outcome }, perspective, actions) {
  if (!outcome) {
    return undefined;
  }
  const common = { eyebrow: "Practice", text: outcomeInWords(outcome, perspective), actions };
  if (!outcome.winner) {
    return { ...common, title: "A draw" };
  }
  const name = nameOf(perspective, outcome.winner);
  const title = name === "you" ? "You win!" : `${capital(name)} wins`;
  return { ...common, title, tone: name === "the rival" ? "loss" : "win" };
}
