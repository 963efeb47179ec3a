/** Practice: any opponent and position, with hints, undo, stepping and files. */

/** @import { Context, Page } from "../main.js" */
/** @import { Scene, GameView } from "../types.js" */
import { fetchSceneAt } from "../api.js";
import { opponentOf, textOf } from "../board/geometry.js";
import { button, enable, html } from "../dom.js";
import { fileButton } from "../files.js";
import { Latest } from "../latest.js";
import { GamePanel } from "../panel/game-panel.js";
import { reviewButton } from "../study/chosen-game.js";
import { RemoteGame } from "../remote-game.js";
import { recap, rulesCard } from "./game-text.js";
import {
  newGameDialog,
  playOnDialog,
  replacePracticeGame,
  saveDialog,
} from "./practice-dialogs.js";
import { headingOf, lookBack, outcomeMessage, waitingFor } from "./practice-text.js";
import { TurnList } from "./turn-list.js";

/**
 * @param {Context} context
 * @returns {Page}
 */
export function practicePage({ streak, signal }) {
  const remote = new RemoteGame("practice");
  const panel = new GamePanel("practice", (turn) => remote.act("turn", { turn: textOf(turn) }));
  /** @type {{revision: number, at: number} | null} Set while looking at an earlier turn. */
  let lookingBack = null;
  /** @type {Promise<Scene> | null} The one that the list of turns marks, which may be on its way. */
  let marked = null;
  let flipped = false;
  let hinting = false;
  const latest = new Latest();

  const turns = new TurnList((at) => {
    lookingBack = remote.view && { revision: remote.view.revision, at };
    return remote.redraw();
  });
  const heading = html("p", { class: "quiet", id: "opponent" });
  const hint = button("Hint", () => askForHint().catch(panel.showError));
  const undo = button(
    "Undo",
    () =>
      remote.view &&
      remote.act("rewind", { length: lengthAfterUndo(remote.view) }).catch(panel.showError),
  );
  const flip = button("Flip", () => {
    flipped = !flipped;
    return remote.redraw();
  });
  const startNew = () =>
    marked
      ?.then(({ position }) => remote.view && newGameDialog(remote, remote.view, position))
      .catch(panel.showError);
  const again = button("New game…", startNew, { class: "button primary" });
  const goOn = () =>
    marked
      ?.then(
        ({ toMove }) =>
          remote.view && playOnDialog(remote, remote.view, shownLength(remote.view), toMove),
      )
      .catch(panel.showError);
  const playOn = button("Play on from here…", goOn);
  const playRival = button("Play on against the rival…", goOn, { hidden: true });
  const noHints = html(
    "p",
    { class: "quiet", hidden: true },
    "Hints are closed during a streak game.",
  );
  const open = fileButton(
    async (file) => remote.view && replacePracticeGame(remote.view, () => remote.act("open", file)),
    panel.showError,
  );
  const files = [open.button, button("Save…", saveDialog), open.input];
  const review = reviewButton(remote);
  const controls = html(
    "div",
    { class: "card stack" },
    heading,
    playRival,
    html("div", { class: "steps" }, button("New…", startNew), ...files, flip),
    noHints,
    turns.element,
  );
  const stepper = html("div", { class: "card row docked" }, turns.stepper, hint, undo);
  panel.side.append(panel.prompt.element, stepper, controls, panel.coach.element, rulesCard());

  /** @param {GameView} view */
  function shownLength(view) {
    return lookingBack?.revision === view.revision ? lookingBack.at : view.turns.length;
  }

  function updateButtons() {
    const { view } = remote;
    const present = view !== null && shownLength(view) === view.turns.length;
    const goesOn = present && !view.scene.outcome;
    noHints.hidden = !streak.view?.inProgress;
    playRival.hidden = !goesOn || view.ownSide !== null || view.turns.length === 0;
    enable(hint, goesOn && !view.rivalToMove && !hinting && noHints.hidden);
    enable(undo, present && lengthAfterUndo(view) >= 0);
  }

  /** @param {GameView} view */
  async function show(view) {
    const isLatest = latest.begin();
    const at = shownLength(view);
    const past = at < view.turns.length;
    heading.textContent = headingOf(view);
    turns.show(view.turns, at);
    updateButtons();
    marked = past ? fetchSceneAt(view, at) : Promise.resolve(view.scene);
    const scene = await marked.catch((error) => {
      // The list must not mark a position that the boards do not show.
      if (isLatest()) {
        lookingBack = null;
        return show(view).then(() => Promise.reject(error));
      }
    });
    if (!scene || !isLatest()) {
      return;
    }
    const rival = view.ownSide !== null;
    const perspective = { viewer: rival ? view.side : scene.toMove, personal: rival, rival };
    const aside = recap(past ? { ...view, scene, cutAtDepth: null } : view, perspective);
    const waiting = view.rivalToMove ? waitingFor(view) : undefined;
    const afterwards = view.turns.length > 0 ? [again, review] : [again];
    const message = past
      ? lookBack(view, at, aside, scene.outcome ? [] : [playOn])
      : (outcomeMessage(scene, perspective, afterwards, playOn) ?? waiting);
    const seat = flipped ? opponentOf(view.side) : view.side;

    await panel.show(scene, { seat, perspective, revision: view.revision, aside, message });
  }

  async function askForHint() {
    const asked = remote.view;
    hinting = true;
    updateButtons();
    try {
      const turn = await remote.ask("hint");
      if (remote.view === asked) {
        panel.hint(turn);
      }
    } finally {
      hinting = false;
      updateButtons();
    }
  }

  function refresh() {
    updateButtons();
    return remote.refresh();
  }

  updateButtons();
  remote.watch(show, panel.showError, signal);
  return { element: panel.element, refresh };
}

/**
 * Against the rival, undo goes back to the player's own last turn. Negative if there is none.
 *
 * @param {GameView} view
 */
function lengthAfterUndo({ turns, ownSide, scene }) {
  return turns.length - (scene.toMove === ownSide ? 2 : 1);
}
