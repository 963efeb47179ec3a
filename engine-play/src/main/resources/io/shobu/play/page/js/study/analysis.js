/** Analyse: try turns for both sides in a tree, from a position, a file or another page's game. */

/** @import { Context, Page } from "../main.js" */
/** @import { HandedGame, Place } from "./types.js" */
import { API, request } from "../api.js";
import { opponentOf } from "../board/geometry.js";
import { button, html } from "../dom.js";
import { download, fileButton } from "../files.js";
import { AnalysisBoard } from "./analysis-board.js";
import { takeHandedGame } from "./chosen-game.js";
import { positionEditor } from "./editor.js";
import { openGame, placeInWork } from "./tree-opening.js";

/**
 * @param {Context} context
 * @returns {Page}
 */
export function analysisPage({ signal }) {
  const board = new AnalysisBoard(signal);
  const { panel, engine, card } = board;
  const element = html("div", {}, panel.element);
  const isEditing = () => !element.contains(panel.element);

  const setUp = button("Set up…", openEditor);
  const open = fileButton(
    async (file) => replaceWith({ ...(await request("analysis/open", file)), at: 0 }),
    panel.showError,
  );
  const save = button("Save", () => download(`${API}analysis/tree/game.pgn`), {
    title: "The whole tree, as a .pgn file",
  });
  const flip = button("Flip", () => {
    board.seat = opponentOf(board.seat);
    return board.shown && show(board.shown);
  });
  const tools = html(
    "div",
    { class: "card steps tools" },
    setUp,
    open.button,
    save,
    flip,
    open.input,
  );
  panel.element.classList.add("analysis");
  panel.side.append(
    engine.element,
    panel.prompt.element,
    card.element,
    card.stepper,
    tools,
    panel.coach.element,
  );

  /** @param {Place} place It closes the editor. */
  function show(place) {
    if (isEditing()) {
      element.replaceChildren(panel.element);
      setUp.focus({ preventScroll: true });
    }
    return board.show(place).catch(panel.showError);
  }

  /** @param {HandedGame} game */
  function replaceWith(game) {
    return openGame(game, (place) => {
      board.seat = game.ownSide ?? board.seat;
      return show(place);
    });
  }

  function openEditor() {
    const { shown, seat } = board;
    if (shown) {
      const close = (/** @type {string | null} */ start) =>
        start ? replaceWith({ start, turns: [], at: 0 }) : show(shown);
      board.stop();
      element.replaceChildren(positionEditor(shown.scene, seat, close));
      element.querySelector("input")?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
  }

  /** Takes in a game from another page, and what another tab did to the tree. */
  async function refresh() {
    const tree = await board.poll();
    if (!tree || signal.aborted || isEditing()) {
      return;
    }
    const handed = takeHandedGame();
    const known = handed && placeInWork(tree, handed);
    if (known) {
      await show(known);
    } else if (handed) {
      // Work that may be lost is shown behind the question.
      await (tree.view.edited && board.catchUp(tree));
      await replaceWith(handed);
    } else {
      await board.catchUp(tree);
    }
  }

  return { element, refresh: async () => void refresh().catch(panel.showError) };
}
