/** The analysis board: play both sides from any position, beside the engine's best turns. */

/** @import { Context, Page } from "../main.js" */
/** @import { Message } from "../panel/prompt.js" */
/** @import { Scene, Side } from "../types.js" */
import { fetchSceneAt } from "../api.js";
import { opponentOf, textOf } from "../board/geometry.js";
import { button, html } from "../dom.js";
import { Latest } from "../latest.js";
import { TurnList } from "../pages/turn-list.js";
import { GamePanel } from "../panel/game-panel.js";
import { capital, outcomeInWords } from "../panel/words.js";
import { positionEditor } from "./editor.js";
import { Explorer } from "./explorer.js";
import { gameOnBoard, keepOnBoard } from "./chosen-game.js";
import { Lines } from "./lines.js";

/**
 * @param {Context} context
 * @returns {Page}
 */
export function analysisPage({ signal }) {
  const panel = new GamePanel("analysis", (turn) => play([textOf(turn)], 1));
  /** @type {(line: string[], count: number) => unknown} */
  const playLine = (line, count) => play(line, count).catch(panel.showError);
  const lines = new Lines(panel.board, playLine);
  const explorer = new Explorer(playLine, (turn) => lines.pin(turn));
  const list = new TurnList((at) => show({ ...game, at }).catch(panel.showError));
  const element = html("div", {}, panel.element);
  let game = gameOnBoard();
  /** @type {Scene | null} */
  let scene = null;
  /** @type {Side} */
  let seat = "black";
  /** Set until the engine has been asked about what is shown, and again if that fails. */
  let stale = true;
  const latest = new Latest();

  const flip = button("Flip", () => {
    seat = opponentOf(seat);
    return show(game).catch(panel.showError);
  });
  const setUp = button("Set up…", edit);
  panel.element.classList.add("analysis");
  panel.side.append(
    lines.element,
    panel.prompt.element,
    html(
      "div",
      { class: "card stack" },
      html("div", { class: "steps" }, setUp, flip),
      list.element,
    ),
    explorer.element,
    panel.coach.element,
  );
  signal.addEventListener("abort", () => lines.stop());

  /**
   * Plays the first turns of a line. The line replaces the rest of the game, so that it can be
   * stepped through, unless the game goes on with those turns anyway.
   *
   * @param {string[]} line
   * @param {number} count
   */
  function play(line, count) {
    const { start, turns, at } = game;
    const follows = line.slice(0, count).every((turn, i) => turn === turns[at + i]);
    return show({
      start,
      turns: follows ? turns : [...turns.slice(0, at), ...line],
      at: at + count,
    });
  }

  /** @param {typeof game} next */
  async function show(next) {
    const isLatest = latest.begin();
    lines.stop();
    explorer.stop();
    stale = false;
    try {
      const shown = await fetchSceneAt(next, next.at);
      if (isLatest()) {
        [game, scene] = [next, shown];
        keepOnBoard(game);
        list.show(game.turns, game.at);
        const perspective = { viewer: shown.toMove, personal: false };
        await panel.show(shown, { seat, perspective, message: outcomeMessage(shown) });
      }
      if (isLatest() && !signal.aborted) {
        const played = { start: next.start, turns: next.turns.slice(0, next.at) };
        await Promise.all([explorer.show(played), lines.watch(played, shown)]);
      }
    } catch (error) {
      if (isLatest()) {
        stale = true;
        list.show(game.turns, game.at);
      }
      throw error;
    }
  }

  function edit() {
    if (scene) {
      latest.begin();
      stale = false;
      lines.stop();
      element.replaceChildren(positionEditor(scene, seat, closeEditor));
      element.querySelector("input")?.focus({ preventScroll: true });
    }
  }

  /** @param {string | null} start */
  function closeEditor(start) {
    element.replaceChildren(panel.element);
    setUp.focus({ preventScroll: true });
    return show(start ? { start, turns: [], at: 0 } : game).catch(panel.showError);
  }

  return { element, refresh: async () => void (stale && show(game).catch(panel.showError)) };
}

/**
 * @param {Scene} scene
 * @returns {Message | undefined}
 */
function outcomeMessage({ outcome, toMove }) {
  if (!outcome) {
    return undefined;
  }
  return {
    eyebrow: "Analysis",
    title: outcome.winner ? `${capital(outcome.winner)} wins` : "A draw",
    text: outcomeInWords(outcome, { viewer: toMove, personal: false }),
  };
}
