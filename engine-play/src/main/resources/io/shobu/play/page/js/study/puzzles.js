/** Puzzles: force a win. The server's solver judges each turn, and defends as long as it can. */

/** @import { Page } from "../main.js" */
/** @import { Message } from "../panel/prompt.js" */
/** @import { Outcome, Scene, Side, Turn } from "../types.js" */
/** @import { Answer, Puzzle } from "./types.js" */
import { fetchScene, request } from "../api.js";
import { textOf } from "../board/geometry.js";
import { button, enable, html } from "../dom.js";
import { Latest } from "../latest.js";
import { GamePanel } from "../panel/game-panel.js";
import { capital, counted, outcomeInWords } from "../panel/words.js";
import { PuzzleChooser } from "./puzzle-chooser.js";

/**
 * @typedef {object} Step A position in which the player is to move.
 * @property {Scene} scene
 * @property {number} within How many turns the win needs from here.
 * @property {string} aside
 */

/** @returns {Page} */
export function puzzlesPage() {
  const panel = new GamePanel("puzzles", judge);
  const chooser = new PuzzleChooser((puzzle) => pose(puzzle).catch(panel.showError));
  /** @type {Step[]} From the puzzle's first position. */
  let steps = [];

  /** Rises with each thing to show, so that a late answer is dropped. */
  let moment = 0;
  const posing = new Latest();

  const eyebrow = html("p", { class: "eyebrow" });
  const title = html("h2", {}, "Puzzles");
  const showMe = button("Show me", () => hint().catch(panel.showError));
  const undo = button("Undo", () => {
    steps.pop();
    return offer();
  });
  const primary = { class: "button primary" };
  const retry = button("Try again", offer, primary);
  const next = button(
    "Next puzzle",
    () => {
      // On a phone, the task is above the boards, and the verdict has scrolled it away.
      scrollTo(0, 0);
      chooser.next();
    },
    primary,
  );
  panel.side.append(
    html(
      "div",
      { class: "card row spread lesson task" },
      html("div", { "aria-live": "polite" }, eyebrow, title),
      html("div", { class: "row" }, undo, showMe),
    ),
    panel.prompt.element,
    chooser.element,
    panel.coach.element,
  );

  /** @param {Puzzle} puzzle If it cannot be loaded, the one on screen stays the present one. */
  async function pose(puzzle) {
    const { position, turns } = puzzle;
    const isLatest = posing.begin();
    const scene = await fetchScene(position);
    await (isLatest() && chooser.record("opened", position));
    if (isLatest()) {
      const aside = `Win in ${turns} of your turns, whatever your opponent does.`;
      steps = [{ scene, within: turns, aside }];
      eyebrow.textContent = chooser.opened(puzzle);
      title.textContent = `${capital(scene.toMove)} wins in ${turns}`;
      await offer();
    }
  }

  function offer() {
    const { scene, aside } = steps[steps.length - 1];
    moment++;
    return show(scene, undefined, aside);
  }

  /**
   * @param {Scene} scene
   * @param {Message} [message]
   * @param {string} [aside]
   */
  function show(scene, message, aside) {
    const seat = steps[0].scene.toMove;
    enable(showMe, !message);
    enable(undo, !message && steps.length > 1);
    const perspective = { viewer: seat, personal: true };
    return panel.show(scene, { seat, perspective, message, aside });
  }

  async function hint() {
    const [mine, { scene, within }] = [moment, steps[steps.length - 1]];
    const turn = await request("puzzles/hint", { position: scene.position, within });
    await (mine === moment && chooser.record("shown", steps[0].scene.position));
    if (mine === moment) {
      panel.hint(turn);
    }
  }

  /** @param {Turn} turn */
  async function judge(turn) {
    const [mine, step] = [++moment, steps[steps.length - 1]];
    const [{ position }, { within }, text] = [step.scene, step, textOf(turn)];
    try {
      const after = await fetchScene(position, [text]);
      if (mine !== moment) {
        return;
      }
      if (after.outcome) {
        await finish(after, after.outcome);
        return;
      }
      const shown = show(after, THINKING);
      /** @type {Answer} */
      const answer = await request("puzzles/turn", { position, turn: text, within });
      const scene = await fetchScene(position, [text, String(answer.reply)]);
      await shown;
      if (mine === moment && answer.verdict === "wins") {
        steps.push({ scene, within: answer.turns, aside: praise(answer.turns, within - 1) });
        await offer();
      } else if (mine === moment) {
        await show(scene, { ...refutation(answer), actions: [retry] });
      }
    } catch (error) {
      await (mine === moment && offer());
      throw error;
    }
  }

  /**
   * @param {Scene} scene
   * @param {Outcome} outcome
   */
  async function finish(scene, outcome) {
    const [mine, first] = [moment, steps[0]];
    const helped = chooser.wasShown(first.scene.position);
    await chooser.record("won", first.scene.position);
    if (mine === moment) {
      const message = victory(outcome, first.scene.toMove, steps.length, first.within, helped);
      await show(scene, { ...message, actions: [next] });
    }
  }

  const refresh = async () => void (steps.length > 0 || (await chooser.load()));
  return { element: panel.element, refresh };
}

/** @type {Message} */
const THINKING = {
  eyebrow: "Your opponent’s turn",
  title: "Thinking…",
  text: "It is looking for its best defence.",
  tone: "waiting",
};

/**
 * @param {number} left How many more turns the win needs.
 * @param {number} fewest How many it would need after the best turn.
 */
function praise(left, fewest) {
  if (left <= fewest) {
    return `Right! Now win in ${left}.`;
  }
  const faster = fewest === 0 ? "another wins at once" : `another needs only ${fewest}`;
  return `That wins too, a little more slowly: it needs ${counted(left, "more turn")}, and ${faster}. Play on, or undo and look for the faster way.`;
}

/**
 * @param {Answer} answer
 * @returns {Message}
 */
function refutation({ verdict, turns }) {
  if (verdict === "loses") {
    const text =
      turns === 1 ? "That let your opponent win." : `That lets your opponent win in ${turns}.`;
    return { eyebrow: "The tables turn", title: "Not quite", text, tone: "loss" };
  }
  const text = `After this reply you cannot force a win within ${counted(turns, "more turn")}.`;
  return { eyebrow: "Your opponent slips away", title: "Not quite", text, tone: "doubt" };
}

/**
 * @param {Outcome} outcome
 * @param {Side} viewer
 * @param {number} taken
 * @param {number} fewest
 * @param {boolean} helped
 * @returns {Message}
 */
function victory(outcome, viewer, taken, fewest, helped) {
  const speed =
    taken > fewest ? `It can also be done in ${fewest}.` : "There is no faster way to win.";
  return {
    eyebrow: `Won in ${taken}`,
    title: helped ? "That is how it goes" : "Solved!",
    text: outcomeInWords(outcome, { viewer, personal: true }),
    aside: helped ? "It counts as solved when you come back and find it on your own." : speed,
    tone: "win",
  };
}
