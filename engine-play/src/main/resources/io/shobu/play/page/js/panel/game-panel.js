/** @import { Scene, Side, Turn } from "../types.js" */
/** @import { Message } from "./prompt.js" */
/** @import { Perspective } from "./words.js" */
import { Board } from "../board/board.js";
import { boardOf, colourOf, opponentOf, textOf } from "../board/geometry.js";
import { focusBoard } from "../board/input.js";
import { marksOf } from "../board/marks.js";
import { Picker } from "../board/picker.js";
import { button, html, motion } from "../dom.js";
import { Latest } from "../latest.js";
import { tabStorage } from "../storage.js";
import { Coach } from "./coach.js";
import { HOW_TO_ASK } from "./coach-card.js";
import { Prompt } from "./prompt.js";
import { explain } from "./refusals.js";
import { capital, sentence, strideInWords, turnInWords, whose } from "./words.js";

/**
 * @typedef {object} ShowOptions How to show a scene.
 * @property {Side} seat Whose home boards are nearest.
 * @property {Perspective} perspective
 * @property {number} [revision] A half-played turn is kept only while this and the position stay.
 * @property {Message} [message] Shown in place of offering a turn.
 * @property {string} [aside] Goes with the offer of a turn.
 * @property {{played?: Turn, better?: Turn | null}} [arrows] Drawn in place of the last turn.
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
  /** @type {string | null} The position that a turn is offered in, or will be once stones stop. */
  #offered = null;
  /** @type {Turn | null} It stays for as long as its position is offered. */
  #hint = null;
  /** Set from a played turn until its verdict, or the next offer. */
  #awaitingVerdict = false;
  /** @type {string | null} The passive slide that the coach knows of. */
  #passive = null;
  #latest = new Latest();
  #animating = false;
  #takeBack = button(
    "Take back",
    () => {
      this.#picker.takeBack();
      focusBoard(this.board);
    },
    { class: "button take-back" },
  );

  /**
   * @param {string} name Keeps this panel's half-played turn apart from others over a reload.
   * @param {(turn: Turn) => Promise<unknown>} play Must show a scene, even if it then fails.
   */
  constructor(name, play) {
    this.#storageKey = `passive.${name}`;
    this.#picker = new Picker(this.board, {
      changed: () => this.#showSelection(),
      refused: (from, to) => this.#refuse(from, to).catch(this.showError),
      played: (turn, seen) => {
        this.#picked = { turn, seen };
        this.#awaitingVerdict = true;
        this.coach.clear();
        tabStorage.set(this.#storageKey, "");
        play(turn).catch(this.showError);
      },
    });
  }

  /** @param {unknown} problem */
  showError = (problem) => this.prompt.showError(problem);

  /**
   * Animates the turn that leads from the last scene to this one, if one does. A scene never waits
   * for an earlier one: it cuts that one's animation short, and is shown at once.
   *
   * @param {Scene} scene
   * @param {ShowOptions} options
   */
  async show(scene, options) {
    const isLatest = this.#latest.begin();
    const hadFocus = this.prompt.element.contains(document.activeElement);
    const offered = options.message ? null : scene.position;
    this.#hint = offered === this.#offered ? this.#hint : null;
    this.#offered = offered;
    this.#picker.offer(null);
    this.coach.clear();
    this.board.draw("hint", []);
    if (!this.#animating) {
      this.#animating = true;
      await this.#animate(scene, isLatest);
    }
    if (isLatest()) {
      this.#animating = false;
      this.#draw(scene, options);
      if (hadFocus && document.activeElement === document.body) {
        focusBoard(this.board);
      }
    }
  }

  /** @param {Turn} turn For the latest scene. While stones slide, it waits for them to stop. */
  hint(turn) {
    this.#hint = this.#offered && !this.#picked ? turn : null;
    if (this.#hint && this.#shown && !this.#animating) {
      this.#picker.takeBack();
      this.#drawArrows(this.#shown.scene, this.#shown.options);
      this.#showSelection();
    }
  }

  /**
   * @param {Scene} scene
   * @param {() => boolean} isLatest
   */
  async #animate({ last, previous }, isLatest) {
    const [picked, before] = [this.#picked, this.#shown?.scene];
    this.#picked = null;
    await picked?.seen;
    const wasSeen = picked && last && textOf(picked.turn) === textOf(last);
    if (!last || !before || previous !== before.position || wasSeen) {
      return;
    }
    const steps = [
      () => {
        this.board.setStones(before.stones);
        this.board.draw("last", []);
        return motion(PAUSE_MS);
      },
      () => this.board.slide(last.passive, null, WATCHED_SLIDE_MS),
      () => {
        this.board.draw("last", marksOf(last, true).slice(0, 1));
        return motion(PAUSE_MS);
      },
      () => this.board.slide(last.aggressive, last.shove, WATCHED_SLIDE_MS),
    ];
    for (const step of steps) {
      await (isLatest() && step());
    }
  }

  /**
   * @param {Scene} scene
   * @param {ShowOptions} options
   */
  #draw(scene, options) {
    const { board } = this;
    this.#shown = { scene, options };
    board.face(options.seat, options.perspective.viewer);
    board.setStones(scene.stones);
    this.#drawArrows(scene, options);
    const loser = opponentOf(scene.outcome?.winner ?? "black");
    board.markEmptied(
      scene.outcome?.board ?? null,
      `Board ${scene.outcome?.board}: no ${loser} left`,
    );
    this.#passive = null;
    void this.coach.show(scene, options.perspective);
    if (options.message) {
      tabStorage.set(this.#storageKey, "");
      this.prompt.say(options.message);
      if (this.#awaitingVerdict && this.prompt.element.querySelector(".primary")) {
        this.#awaitingVerdict = false;
        this.prompt.reveal();
      }
    } else {
      this.#awaitingVerdict = false;
      const [key, passive] = (tabStorage.get(this.#storageKey) ?? "").split(";");
      this.#picker.offer(scene, key === keyOf(scene, options) ? passive : null);
      this.#showSelection();
    }
  }

  /**
   * @param {Scene} scene
   * @param {ShowOptions} options
   */
  #drawArrows({ last }, { arrows }) {
    const better = arrows?.better ?? this.#hint;
    const played = arrows ? arrows.played : !this.#hint && last;
    this.board.draw("last", played ? marksOf(played, !arrows) : []);
    this.board.draw("hint", better ? marksOf(better, false) : []);
  }

  /** Brings the prompt and the coach in line with what has been picked of a turn. */
  #showSelection() {
    if (!this.#shown) {
      return;
    }
    const { scene, options } = this.#shown;
    const { passive, selected } = this.#picker;
    const turn = `${capital(whose(options.perspective, scene.toMove))} turn`;
    const hint = this.#hint && `Try ${turnInWords(this.#hint, scene.toMove, options.perspective)}.`;
    tabStorage.set(this.#storageKey, passive ? `${keyOf(scene, options)};${passive}` : "");
    this.board.element.classList.toggle("attacking", passive !== null);
    if (passive !== this.#passive) {
      this.#passive = passive;
      this.coach.show(scene, options.perspective, passive).catch(this.showError);
    }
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
        aside: hint ?? options.aside,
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
      if (shown !== this.#shown || moved) {
        return;
      }
      const aboutTheStoneAlone = !to && squares.every((square) => square === from);
      if (aboutTheStoneAlone && this.coach.marksThreatOn(from)) {
        // The player may have meant to ask about the mark, which is no mistake.
        this.prompt.remark(`${sentence(text)} ${HOW_TO_ASK}`);
        this.board.flag({ refused: [] });
      } else {
        this.prompt.showError(text);
        this.board.flag({ refused: squares });
      }
    }
  }
}

/**
 * @param {Scene} scene
 * @param {ShowOptions} options
 */
function keyOf({ position }, { revision = 0 }) {
  return `${revision} ${position}`;
}
