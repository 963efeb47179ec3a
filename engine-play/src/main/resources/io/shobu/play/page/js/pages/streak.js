/** The streak: each win brings a rival that looks one turn further ahead. */

/** @import { Context, Page } from "../main.js" */
/** @import { Outcome, TableView } from "../types.js" */
/** @import { Message } from "../stage/prompt.js" */
import { textOf } from "../board/geometry.js";
import { openDialog } from "../dialog.js";
import { button, enable, html } from "../dom.js";
import { preferences } from "../memory.js";
import { Stage } from "../stage/stage.js";
import { counted, outcomeInWords } from "../stage/words.js";
import { reviewButton } from "../study/handover.js";
import { recap, rulesCard, thinking } from "./narration.js";

/**
 * @param {Context} context
 * @returns {Page}
 */
export function streakPage({ streak: table, signal }) {
  const stage = new Stage("streak", (turn) => table.act("turn", { turn: textOf(turn) }));
  const next = button("", () => table.act("next").catch(stage.complain), {
    class: "button primary",
  });
  const review = reviewButton("streak");
  const giveUp = button("Give up", confirmGivingUp);
  const level = html("strong", { id: "level" });
  const reach = html("span", { class: "quiet" });
  const rival = html("p", {}, level, " ", reach);
  const welcome = html(
    "p",
    { class: "card", hidden: true },
    "New to Shobu? ",
    html("a", { href: "#learn" }, "Learn it in five turns"),
  );
  stage.side.append(
    stage.prompt.element,
    welcome,
    html("div", { class: "card row spread rival" }, rival, giveUp),
    stage.coach.element,
    rulesCard(),
  );

  /** @param {TableView} view */
  async function show(view) {
    const { scene, side } = view;
    const voice = { viewer: side, personal: true };
    level.textContent = `Level ${view.level}`;
    reach.textContent = `looks ${counted(view.level, "turn")} ahead`;
    welcome.hidden = view.revision > 0 || preferences.get("lesson") === "done";
    enable(giveUp, !scene.outcome);
    const waiting = view.rivalToMove ? thinking(view) : undefined;
    const message = scene.outcome ? ending(view, scene.outcome, next, review) : waiting;
    const aside = recap(view, voice);
    await stage.show(scene, { seat: side, voice, moment: view.revision, message, aside });
  }

  function confirmGivingUp() {
    const wins = table.view?.run?.streak;
    const cost = wins ? `, and ends your streak of ${wins}. Your best is kept.` : ".";
    openDialog(
      { title: "Give up this game?", confirm: "Give up", cancel: "Keep playing" },
      [html("p", {}, `It counts as a loss${cost}`)],
      () => table.act("resign"),
    );
  }

  table.watch(show, stage.complain, signal);
  return { element: stage.element };
}

/**
 * @param {TableView} view
 * @param {Outcome} outcome
 * @param {HTMLElement} next
 * @param {HTMLElement} review
 * @returns {Message}
 */
function ending({ side, level, run, turns }, outcome, next, review) {
  const text = outcomeInWords(outcome, { viewer: side, personal: true });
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
