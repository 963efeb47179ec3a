/** The lesson: five turns that teach the game. The server judges each as it would in a game. */

/** @import { Page } from "../main.js" */
/** @import { Scene, Turn } from "../types.js" */
/** @import { Message } from "../panel/prompt.js" */
import { fetchScene } from "../api.js";
import { textOf } from "../board/geometry.js";
import { button, enable, html } from "../dom.js";
import { Latest } from "../latest.js";
import { preferences, tabStorage } from "../storage.js";
import { GamePanel } from "../panel/game-panel.js";
import { STEPS } from "./lesson-steps.js";

/** @returns {Page} */
export function lessonPage() {
  const panel = new GamePanel("lesson", judge);
  let index = Math.min(Number(tabStorage.get("lesson")) || 0, STEPS.length - 1);
  /** @type {Scene | null} */
  let scene = null;

  const latest = new Latest();

  const title = html("h2", {}, "Learn");
  const text = html("p");
  const task = html("strong");
  const tabs = STEPS.map((step, i) =>
    button(String(i + 1), () => go(i), { "aria-label": `${i + 1}: ${step.title}` }),
  );
  const showMe = button("Show me", () => {
    const turn = scene?.legal.find((legal) => textOf(legal) === STEPS[index].example);
    return turn && panel.hint(turn);
  });
  panel.side.append(
    html("div", { class: "card stack lesson", "aria-live": "polite" }, title, text, task),
    panel.prompt.element,
    html("div", { class: "card row spread" }, html("div", { class: "steps" }, ...tabs), showMe),
  );

  /** @param {number} next If it cannot be loaded, the present step stays. */
  async function load(next) {
    const [step, isLatest] = [STEPS[next], latest.begin()];
    const loaded = await fetchScene(`${step.boards.join("|")} b 0`);
    if (isLatest()) {
      [index, scene] = [next, loaded];
      tabStorage.set("lesson", String(index));
      title.textContent = step.title;
      text.textContent = step.text;
      task.textContent = step.task;
      tabs.forEach((tab, i) => (tab.ariaCurrent = i === index ? "step" : null));
      panel.coach.markOnly(step.marked);
      await show(scene);
    }
  }

  /** @param {number} step */
  function go(step) {
    return load(step).then(() => title.scrollIntoView({ block: "center" }), panel.showError);
  }

  /**
   * @param {Scene} shown
   * @param {Message} [message]
   */
  function show(shown, message) {
    enable(showMe, !message);
    const perspective = /** @type {const} */ ({ viewer: "black", personal: true });
    return panel.show(shown, { seat: "black", perspective, message });
  }

  /** @param {Turn} turn */
  async function judge(turn) {
    const before = scene;
    if (!before) {
      return;
    }
    try {
      const after = await fetchScene(before.position, [textOf(turn)]);
      if (scene === before) {
        await show(after, verdict(after));
      }
    } catch (error) {
      await show(before);
      throw error;
    }
  }

  /**
   * @param {Scene} after
   * @returns {Message}
   */
  function verdict(after) {
    const { isDone, praise, miss } = STEPS[index];
    const eyebrow = `Step ${index + 1} of ${STEPS.length}`;
    const primary = { class: "button primary" };
    if (!isDone(after)) {
      const retry = button("Try again", () => go(index), primary);
      return { eyebrow, title: "Not quite", text: miss(after), actions: [retry] };
    }
    const following = index + 1;
    if (following < STEPS.length) {
      const next = button("Next", () => go(following), primary);
      return { eyebrow, title: "Well done", text: praise, tone: "win", actions: [next] };
    }
    preferences.set("lesson", "done");
    const play = button("Play the rival", () => location.assign("#streak"), primary);
    return { eyebrow, title: "You win!", text: praise, tone: "win", actions: [play] };
  }

  return { element: panel.element, refresh: async () => void (scene ?? (await load(index))) };
}
