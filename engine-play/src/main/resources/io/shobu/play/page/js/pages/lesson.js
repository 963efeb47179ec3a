/** The lesson: five turns that teach the game. The server judges each as it would in a game. */

/** @import { Page } from "../main.js" */
/** @import { Scene, Turn } from "../types.js" */
/** @import { Message } from "../panel/prompt.js" */
import { fetchScene } from "../api.js";
import { textOf } from "../board/geometry.js";
import { button, enable, html } from "../dom.js";
import { preferences, tabStorage } from "../storage.js";
import { GamePanel } from "../panel/game-panel.js";
import { STEPS } from "./lesson-steps.js";

/** @returns {Page} */
export function lessonPage() {
  const panel = new GamePanel("lesson", judge);
  let index = Math.min(Number(tabStorage.get("lesson")) || 0, STEPS.length - 1);
  /** @type {Scene | null} */
  let scene = null;

  const title = html("h2");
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

  async function load() {
    const step = STEPS[index];
    title.textContent = step.title;
    text.textContent = step.text;
    task.textContent = step.task;
    tabs.forEach((tab, i) => (tab.ariaCurrent = i === index ? "step" : null));
    const loaded = await fetchScene(`${step.boards.join("|")} b 0`);
    if (step === STEPS[index]) {
      scene = loaded;
      panel.coach.markOnly(step.marked);
      await show(scene);
    }
  }

  /** @param {number} step */
  function go(step) {
    index = step;
    scene = null;
    tabStorage.set("lesson", String(step));
    title.scrollIntoView({ block: "center" });
    return load().catch(panel.showError);
  }

  /**
   * @param {Scene} shown
   * @param {Message} [message]
   */
  function show(shown, message) {
    enable(showMe, !message);
    const perspective = /** @type {const} */ ({ viewer: "black", personal: true });
    return panel.show(shown, { seat: "black", perspective, moment: index, message });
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
        await show(after, verdict(STEPS[index].isDone(after)));
        panel.prompt.element.scrollIntoView({ block: "nearest" });
      }
    } catch (error) {
      await show(before);
      throw error;
    }
  }

  /**
   * @param {boolean} done
   * @returns {Message}
   */
  function verdict(done) {
    const { praise, miss } = STEPS[index];
    const eyebrow = `Step ${index + 1} of ${STEPS.length}`;
    const primary = { class: "button primary" };
    if (!done) {
      const retry = button("Try again", () => go(index), primary);
      return { eyebrow, title: "Not quite", text: miss, actions: [retry] };
    }
    if (index + 1 < STEPS.length) {
      const next = button("Next", () => go(index + 1), primary);
      return { eyebrow, title: "Well done", text: praise, tone: "win", actions: [next] };
    }
    preferences.set("lesson", "done");
    const play = button("Play the rival", () => location.assign("#streak"), primary);
    return { eyebrow, title: "You win!", text: praise, tone: "win", actions: [play] };
  }

  return { element: panel.element, refresh: async () => void (scene ?? (await load())) };
}
