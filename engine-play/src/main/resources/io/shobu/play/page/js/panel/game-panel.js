/** @import { Scene, Side, Turn } from "../types.js" */
/** @import { Message } from "./prompt.js" */
/** @import { Perspective } from "./words.js" */
import { Board } from "../board/board.js";
import { boardOf, colourOf, opponentOf, textOf } from "../board/geometry.js";
import { focusBoard } from "../board/input.js";
import { marksOf } from "../board/marks.js";
import { Picker } from "../board/picker.js";
import { button, html, motion } from "../dom.js";
import { tabStorage } from "../storage.js";
import { Coach } from "./coach.js";
import { Prompt } from "./prompt.js";
import { explain } from "./refusals.js";
import { capital, sentence, strideInWords, turnInWords, whose } from "./words.js";

/**
 * @typedef {object} ShowOptions How to show a scene.
 * @property {Side} seat Whose home boards are nearest.
 * @property {Perspective} perspective
 * @property {number} moment A half-played turn survives a reload only while this is the same.
 * @property {Message} [message] Shown in place of offering a turn.
 * @property {string} [aside] Goes with the offer of a turn.
 */

const WATCHED_SLIDE_MS = 380;
const PAUSE_MS = 160;

/** The boards with their prompt and coach: shows scenes, and lets the side to move pick a turn. */
export class GamePanel {
  board = new Board();
  prompt = new Prompt();
  coach = new Coach(this.board);
  /** The column beside the boards, which a page fills with the prompt, the coach and its own. */
  side = html("div", { class: "side" });
  element = html("div", { class: "panel" }, this.board.element, this.side);

  #storageKey;
  #picker;
  /** @type {{scene: Scene, options: ShowOptions} | null} */
  #shown = null;
  /** @type {{turn: Turn, seen: Promise<void>} | null} A picked turn that no scene has shown yet. */
  #picked = null;
  #showing = Promise.resolve();
  #takeBack = button("Take back", () => {
    this.#picker.takeBack();
    focusBoard(this.board);
  });

  /**
   * @param {string} name Keeps this panel's half-played turn apart from others over a reload.
   * @param {(turn: Turn) => Promise<unknown>} play Must show a scene, even if it then fails.
   */
  constructor(name, play) {
    this.#storageKey = `passive.${name}`;
    this.#picker = new Picker(this.board, {
      changed: () => this.#showInstructions(),
      refused: (from, to) => this.#refuse(from, to).catch(this.showError),
      played: (turn, seen) => {
        this.#picked = { turn, seen };
        tabStorage.set(this.#storageKey, "");
        play(turn).catch(this.showError);
      },
    });
  }

  /** @param {unknown} problem */
  showError = (problem) => this.prompt.showError(sentence(problem));

  /**
   * Animates the turn that leads from the last scene to this one, if one does.
   *
   * @param {Scene} scene
   * @param {ShowOptions} options
   */
  show(scene, options) {
    const show = () => this.#show(scene, options);
    this.#showing = this.#showing.then(show, show);
    return this.#showing;
  }

  /** @param {Turn} turn */
  hint(turn) {
    if (this.#shown && !this.#shown.options.message) {
      const { scene, options } = this.#shown;
      this.#picker.takeBack();
      this.board.draw("last", []);
      this.board.draw("hint", marksOf(turn, false));
      options.aside = `Try ${turnInWords(turn, scene.toMove, options.perspective)}.`;
      this.#showInstructions();
    }
  }

  /**
   * @param {Scene} scene
   * @param {ShowOptions} options
   */
  async #show(scene, options) {
    const { board } = this;
    const hadFocus = this.prompt.element.contains(document.activeElement);
    this.#picker.offer(null);
    board.draw("hint", []);
    await this.#animate(scene);
    this.#shown = { scene, options };
    board.face(options.seat, options.perspective.viewer);
    board.setStones(scene.stones);
    board.draw("last", scene.last ? marksOf(scene.last, true) : []);
    const loser = opponentOf(scene.outcome?.winner ?? "black");
    board.markEmptied(
      scene.outcome?.board ?? null,
      `Board ${scene.outcome?.board}: no ${loser} left`,
    );
    this.coach.show(scene, options.perspective);
    if (options.message) {
      this.prompt.say(options.message);
    } else {
      const [moment, passive] = (tabStorage.get(this.#storageKey) ?? "").split(";");
      this.#picker.offer(scene, moment === String(options.moment) ? passive : null);
      this.#showInstructions();
    }
    if (hadFocus && document.activeElement === document.body) {
      focusBoard(board);
    }
  }

  /** @param {Scene} scene */
  async #animate({ last, previous }) {
    const [picked, before] = [this.#picked, this.#shown?.scene];
    this.#picked = null;
    await picked?.seen;
    if (!last || !before || previous !== before.position) {
      return;
    }
    if (picked && textOf(picked.turn) === textOf(last)) {
      return;
    }
    this.board.setStones(before.stones);
    this.board.draw("last", []);
    await motion(PAUSE_MS);
    await this.board.slide(last.passive, null, WATCHED_SLIDE_MS);
    this.board.draw("last", marksOf(last, true).slice(0, 1));
    await motion(PAUSE_MS);
    await this.board.slide(last.aggressive, last.shove, WATCHED_SLIDE_MS);
  }

  #showInstructions() {
    if (!this.#shown) {
      return;
    }
    const { scene, options } = this.#shown;
    const { passive, selected } = this.#picker;
    const turn = `${capital(whose(options.perspective, scene.toMove))} turn`;
    tabStorage.set(this.#storageKey, passive ? `${options.moment};${passive}` : "");
    this.board.element.classList.toggle("attacking", passive !== null);
    if (passive) {
      const colour = colourOf(boardOf(passive) + 1);
      this.prompt.say({
        eyebrow: `${turn} · slide 2 of 2`,
        title: `Attack on a ${colour} board`,
        text: `Copy that slide, ${strideInWords(passive, options.seat)}: pick the tip of a blue arrow. It may shove one stone.`,
        actions: [this.#takeBack],
      });
    } else {
      this.prompt.say({
        eyebrow: `${turn} · slide 1 of 2`,
        title: "Make a passive slide",
        text: selected
          ? "Pick a blue dot. Your attack will go the same way, and just as far."
          : `Pick a ringed ${scene.toMove} stone on a home board, one with a blue edge.`,
        aside: options.aside,
      });
    }
  }

  /**
   * @param {string} from
   * @param {string | null} to
   */
  async #refuse(from, to) {
    const shown = this.#shown;
    const { passive, selected } = this.#picker;
    if (shown) {
      const { scene, options } = shown;
      const { text, squares } = await explain({ scene, seat: options.seat, passive }, from, to);
      const moved = passive !== this.#picker.passive || selected !== this.#picker.selected;
      if (shown === this.#shown && !moved) {
        this.prompt.showError(text);
        this.board.flag({ refused: squares });
      }
    }
  }
}
