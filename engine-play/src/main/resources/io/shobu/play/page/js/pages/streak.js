/** The streak: each win brings a rival that looks one turn further ahead. */

/** @import { Context, Page } from "../main.js" */
/** @import { Outcome, GameView } from "../types.js" */
/** @import { Message } from "../panel/prompt.js" */
import { textOf } from "../board/geometry.js";
import { openDialog } from "../dialog.js";
import { button, enable, html } from "../dom.js";
import { preferences } from "../storage.js";
import { GamePanel } from "../panel/game-panel.js";
import { counted, outcomeInWords } from "../panel/words.js";
import { reviewButton } from "../study/chosen-game.js";
import { recap, rulesCard, thinking } from "./game-text.js";

/**
 * @param {Context} context
 * @returns {Page}
 */
export function streakPage({ streak: remote, signal }) {
  const panel = new GamePanel("streak", (turn) => remote.act("turn", { turn: textOf(turn) }));
  const next = button("", () => remote.act("next").catch(panel.showError), {
    class: "button primary",
  });
  const review = reviewButton(remote);
  const giveUp = button("Give up", confirmGivingUp);
  /** @type {{dialog: HTMLDialogElement, game: number} | null} */
  let givingUp = null;
  const level = html("strong", { id: "level" });
  const reach = html("span", { class: "quiet" });
  const rival = html("p", {}, level, " ", reach);
  const welcome = html(
    "p",
    { class: "card", hidden: true },
    "New to Shobu? ",
    html("a", { href: "#learn" }, "Learn it in five turns"),
  );
  panel.side.append(
    panel.prompt.element,
    welcome,
    html("div", { class: "card row spread rival" }, rival, giveUp),
    panel.coach.element,
    rulesCard(),
  );

  /** @param {GameView} view */
  async function show(view) {
    const { scene, side } = view;
    const perspective = { viewer: side, personal: true, rival: true };
    level.textContent = `Level ${view.level}`;
    reach.textContent = `looks ${counted(view.level, "turn")} ahead`;
    welcome.hidden = view.revision > 0 || preferences.get("lesson") === "done";
    enable(giveUp, !scene.outcome);
    if (scene.outcome || givingUp?.game !== firstRevisionOf(view)) {
      givingUp?.dialog.close();
    }
    const waiting = view.rivalToMove ? thinking(view) : undefined;
    const message = scene.outcome ? outcomeMessage(view, scene.outcome, next, review) : waiting;
    const aside = recap(view, perspective);
    await panel.show(scene, { seat: side, perspective, revision: view.revision, message, aside });
  }

  function confirmGivingUp() {
    const { view } = remote;
    if (!view) {
      return;
    }
    const wins = view.run?.streak;
    const cost = wins ? `, and ends your streak of ${wins}. Your best is kept.` : ".";
    const dialog = openDialog(
      { title: "Give up this game?", confirm: "Give up", cancel: "Keep playing" },
      [html("p", {}, `It counts as a loss${cost}`)],
      () => remote.act("resign").then(() => panel.prompt.reveal()),
    );
    givingUp = { dialog, game: firstRevisionOf(view) };
  }

  remote.watch(show, panel.showError, signal);
  return { element: panel.element };
}

/**
 * @param {GameView} view
 * @param {Outcome} outcome
 * @param {HTMLElement} next
 * @param {HTMLElement} review
 * @returns {Message}
 */
function outcomeMessage({ side, level, run, turns }, outcome, next, review) {
  const text = outcomeInWords(outcome, { viewer: side, personal: true, rival: true });
  const common = {
    eyebrow: `Level ${level}`,
    text,
    actions: turns.length > 0 ? [next, review] : [next],
  };
  if (!outcome.winner) {
    next.textContent = `Play level ${level} again`;
    return { ...common, title: "A draw", aside: "Your streak stands." };
  }
  if (outcome.winner === side) {
    next.textContent = `Play level ${level + 1}`;
    const aside = `Your streak is ${run?.streak}. The next rival looks ${level + 1} turns ahead.`;
    return { ...common, title: "You win!", aside, tone: "win" };
  }
  next.textContent = level > 1 ? "Start a new run" : "Try again";
  const aside =
    level > 1 ? `The run ends after ${counted(level - 1, "win")}. Your best is ${run?.best}.` : "";
  return { ...common, title: "The rival wins", aside, tone: "loss" };
}

/**
 * Tells one streak game from the next, since each turn of a game adds one revision.
 *
 * @param {GameView} view
 */
function firstRevisionOf({ revision, turns }) {
  return revision - turns.length;
}
