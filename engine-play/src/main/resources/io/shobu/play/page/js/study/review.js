/** Review: goes through a game, marks its mistakes, and lets a player try each position again. */

/** @import { Context, Page } from "../main.js" */
/** @import { Message } from "../panel/prompt.js" */
/** @import { Scene, Turn } from "../types.js" */
/** @import { Source } from "./chosen-game.js" */
/** @import { NamedGame, Reviewed } from "./types.js" */
import { fetchScene, request } from "../api.js";
import { textOf } from "../board/geometry.js";
import { marksOf } from "../board/marks.js";
import { button } from "../dom.js";
import { GamePanel } from "../panel/game-panel.js";
import { capital, counted } from "../panel/words.js";
import { gameToReview, keepOnBoard } from "./chosen-game.js";
import { ReviewCard } from "./review-card.js";
import { tally, verdictMessage } from "./verdicts.js";

/** @type {Map<string, Reviewed[]>} By game, so that coming back to a review costs nothing. */
const reviews = new Map();

/**
 * @param {Context} context
 * @returns {Page}
 */
export function reviewPage({ signal }) {
  const panel = new GamePanel("review", judgeRetry);
  const card = new ReviewCard(go, load, panel.showError);
  /** @type {{source: Source, game: NamedGame, turns: Reviewed[], busy: boolean} | null} */
  let review = null;
  /** The turn that is shown, from 1, with the position before it. At 0 there is the summary. */
  let at = 0;
  /** @type {Scene | null} The position in which the player is trying again. */
  let retrying = null;
  /** Rises with each thing to show, so that a late answer is dropped. */
  let moment = Date.now();

  const retry = button("Try this position again", () => tryAgain().catch(panel.showError), {
    class: "button primary",
  });
  const analyse = button("Analyse", () => {
    if (review) {
      keepOnBoard({ ...review.game, at: Math.max(0, at - 1) });
      location.assign("#analysis");
    }
  });
  const back = button("Back to the game", () => go(at));
  panel.element.classList.add("review");
  panel.side.append(card.stepper, panel.prompt.element, card.element, card.sources);

  async function load() {
    const { source, game } = await gameToReview();
    const key = [game.start, ...game.turns].join();
    const turns = reviews.get(key) ?? [];
    reviews.set(key, turns);
    review = { source, game, turns, busy: false };
    await go(0);
    await work();
  }

  /** Asks for one turn after another. If a request fails, the next poll goes on from there. */
  async function work() {
    const mine = review;
    if (!mine || mine.busy) {
      return;
    }
    mine.busy = true;
    try {
      while (review === mine && !signal.aborted && mine.turns.length < mine.game.turns.length) {
        const index = mine.turns.length;
        mine.turns[index] = await reviewOf(mine.game, index, mine.game.turns[index]);
        if (review === mine) {
          card.show(mine, at);
          await ((at === 0 || at === index + 1) && !retrying && go(at));
        }
      }
    } finally {
      mine.busy = false;
    }
  }

  /** @param {number} turn */
  async function go(turn) {
    if (review) {
      const { game, turns } = review;
      [at, retrying] = [turn, null];
      card.show(review, at);
      const reviewed = at > 0 ? turns.at(at - 1) : undefined;
      const eyebrow = `Turn ${at} of ${game.turns.length}`;
      const message = at === 0 ? summary(game, turns) : said(reviewed, eyebrow, [retry, analyse]);
      await showBefore(message, game.turns[at - 1], reviewed?.better).catch(panel.showError);
    }
  }

  async function tryAgain() {
    retrying = await showBefore();
  }

  /** @param {Turn} turn */
  async function judgeRetry(turn) {
    const [mine, asked] = [review, moment];
    if (!mine) {
      return;
    }
    panel.prompt.say(said(undefined, "Your try", []));
    try {
      const reviewed = await reviewOf(mine.game, at - 1, textOf(turn));
      if (moment === asked) {
        await showBefore(said(reviewed, "Your try", [retry, back]), textOf(turn), reviewed.better);
      }
    } catch (error) {
      await go(at);
      throw error;
    }
  }

  /**
   * Shows the position before the present turn. With no message, the player may play there.
   *
   * @param {Message} [message]
   * @param {string} [played]
   * @param {Turn | null} [better]
   */
  async function showBefore(message, played, better) {
    const [game, mine] = [review?.game, ++moment];
    const scene = game && (await fetchScene(game.start, game.turns.slice(0, Math.max(0, at - 1))));
    if (!scene || moment !== mine) {
      return null;
    }
    const perspective = { viewer: scene.toMove, personal: false };
    const aside = `Find a good turn for ${capital(scene.toMove)}. Your saved game does not change.`;
    const seat = game.side ?? "black";
    await panel.show({ ...scene, last: null }, { seat, perspective, moment, message, aside });
    const turn = scene.legal.find((legal) => textOf(legal) === played);
    panel.board.draw("last", turn ? marksOf(turn, false) : []);
    panel.board.draw("hint", better ? marksOf(better, false) : []);
    return scene;
  }

  const refresh = async () => void (review ? work() : load()).catch(panel.showError);
  return { element: panel.element, refresh };
}

/**
 * @param {NamedGame} game
 * @param {number} index How many of its turns come before this one.
 * @param {string} turn
 * @returns {Promise<Reviewed>}
 */
function reviewOf({ start, turns }, index, turn) {
  return request("analysis/review", { start, turns: turns.slice(0, index), turn });
}

/**
 * @param {Reviewed | undefined} turn
 * @param {string} eyebrow
 * @param {HTMLElement[]} actions
 * @returns {Message}
 */
function said(turn, eyebrow, actions) {
  return turn
    ? { ...verdictMessage(turn, `${eyebrow} · ${turn.side}`), actions }
    : { eyebrow, title: "Thinking…", text: "The verdict is on its way.", tone: "waiting" };
}

/**
 * @param {NamedGame} game
 * @param {Reviewed[]} turns
 * @returns {Message}
 */
function summary({ turns: { length } }, turns) {
  const eyebrow = "Review";
  if (length === 0) {
    const text = "This game has no turns yet. Play one, or open a saved game.";
    return { eyebrow, title: "Nothing to review", text };
  }
  if (turns.length < length) {
    const text = "You can step through the game meanwhile.";
    return { eyebrow, title: "Going through the game…", text, tone: "waiting" };
  }
  return {
    eyebrow,
    title: `${counted(length, "turn")} reviewed`,
    text: `${tally(turns, "black")} ${tally(turns, "white")}`,
    aside: "Pick a turn or a point on the graph. Amber arrows were played; green ones were better.",
  };
}
