/** The analysis board: play both sides from any position, beside the engine's best turns. */

/** @import { Context, Page } from "../main.js" */
/** @import { Message } from "../panel/prompt.js" */
/** @import { Scene, Side, Turn } from "../types.js" */
import { fetchScene } from "../api.js";
import { opponentOf, textOf } from "../board/geometry.js";
import { button, html } from "../dom.js";
import { TurnList } from "../pages/turn-list.js";
import { GamePanel } from "../panel/game-panel.js";
import { capital, outcomeInWords } from "../panel/words.js";
import { positionEditor } from "./editor.js";
import { gameOnBoard, keepOnBoard } from "./chosen-game.js";
import { Lines } from "./lines.js";

/**
 * @param {Context} context
 * @returns {Page}
 */
export function analysisPage({ signal }) {
  const panel = new GamePanel("analysis", play);
  const lines = new Lines(panel.board, (turn) => play(turn).catch(panel.showError));
  const list = new TurnList((at) => show({ ...game, at }).catch(panel.showError));
  const element = html("div", {}, panel.element);
  let game = gameOnBoard();
  /** @type {Scene | null} */
  let scene = null;
  /** @type {Side} */
  let seat = "black";
  /** Set until the engine has been asked about what is shown, and again if that fails. */
  let stale = true;
  let moment = Date.now();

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
    panel.coach.element,
  );
  signal.addEventListener("abort", () => lines.stop());

  /** @param {Turn} turn It replaces the rest of the game, unless it is the game's next turn. */
  function play(turn) {
    const { start, turns, at } = game;
    const text = textOf(turn);
    const next = turns[at] === text ? turns : [...turns.slice(0, at), text];
    return show({ start, turns: next, at: at + 1 });
  }

  /** @param {typeof game} next */
  async function show(next) {
    const mine = ++moment;
    const played = { start: next.start, turns: next.turns.slice(0, next.at) };
    lines.stop();
    stale = false;
    try {
      const shown = await fetchScene(played.start, played.turns);
      if (mine === moment) {
        [game, scene] = [next, shown];
        keepOnBoard(game);
        list.show(game.turns, game.at);
        const perspective = { viewer: shown.toMove, personal: false };
        await panel.show(shown, { seat, perspective, moment, message: outcomeMessage(shown) });
      }
      if (mine === moment && !signal.aborted) {
        await lines.watch(played, shown);
      }
    } catch (error) {
      stale ||= mine === moment;
      throw error;
    }
  }

  function edit() {
    if (scene) {
      moment++;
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
