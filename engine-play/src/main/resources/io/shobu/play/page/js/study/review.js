/** Review: goes through a game, marks its mistakes, and lets a player try each position again. */

/** @import { Context, Page } from "../main.js" */
/** @import { Message } from "../panel/prompt.js" */
/** @import { Turn } from "../types.js" */
/** @import { NamedGame, Reviewed, ReviewSoFar } from "./types.js" */
import { fetchSceneAt, request } from "../api.js";
import { opponentOf, textOf } from "../board/geometry.js";
import { button } from "../dom.js";
import { Latest } from "../latest.js";
import { GamePanel } from "../panel/game-panel.js";
import { capital } from "../panel/words.js";
import {
  chooseForReview,
  gameToReview,
  keepReviewPlace,
  openInAnalysis,
  reviewPlace,
} from "./chosen-game.js";
import { ReviewCard } from "./review-card.js";
import { said, summary } from "./review-text.js";

/**
 * @param {Context} context
 * @returns {Page}
 */
export function reviewPage({ signal }) {
  const panel = new GamePanel("review", judgeRetry);
  const card = new ReviewCard(go, choose, flip, panel.showError);
  const latest = new Latest();
  /** @type {(ReviewSoFar & {game: NamedGame, busy: boolean}) | null} */
  let review = null;
  /** The turn that is shown, from 1, with the position before it. At 0 there is the summary. */
  let at = 0;
  let flipped = false;
  /** Shows again what the boards show. */
  let redraw = async () => {};
  /** Set while the boards lack the position that the list marks, because its request failed. */
  let stale = false;

  const retry = button("Try this position again", () => showPosition().catch(panel.showError), {
    class: "button primary",
  });
  const analyse = button(
    "Analyse",
    () => review && openInAnalysis(review.game, Math.max(0, at - 1)),
  );
  const back = button("Back to the game", () => go(at));
  panel.element.classList.add("review");
  panel.side.append(panel.prompt.element, card.element, card.stepper, card.sources);

  /** @param {NamedGame} game */
  async function choose(game) {
    if (game.turns.length === 0) {
      throw new Error("that game has no turns to review");
    }
    chooseForReview(game);
    await begin(game);
  }

  /** @param {NamedGame} game */
  async function begin(game) {
    review = { game, searched: 0, turns: [], busy: false };
    ({ at, flipped } = reviewPlace(game));
    await go(at);
    work().catch(panel.showError);
  }

  function flip() {
    flipped = !flipped;
    return redraw().catch(panel.showError);
  }

  /** Has one position after another searched. If a request fails, the next poll goes on. */
  async function work() {
    const mine = review;
    if (!mine || mine.busy) {
      return;
    }
    const { start, turns } = mine.game;
    mine.busy = true;
    try {
      while (review === mine && !signal.aborted && mine.turns.length < turns.length) {
        const known = mine.turns.length;
        Object.assign(mine, await request("analysis/review-game", { start, turns }));
        if (review === mine) {
          card.show(mine, at);
          const done = mine.turns.length;
          await ((at === 0 ? done === turns.length : at > known && at <= done) && go(at));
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
      at = turn;
      card.show(review, at);
      const reviewed = at > 0 ? turns.at(at - 1) : undefined;
      const eyebrow = `Turn ${at} of ${game.turns.length}`;
      const message =
        at === 0 ? summary(game, review) : said(reviewed, eyebrow, game.ownSide, [retry, analyse]);
      stale = false;
      await showPosition(message, reviewed).catch((error) => {
        stale = true;
        panel.showError(error);
      });
    }
  }

  /** @param {Turn} turn */
  async function judgeRetry(turn) {
    const [mine, isLatest] = [review, latest.begin()];
    if (!mine) {
      return;
    }
    const { start, turns, ownSide } = mine.game;
    panel.prompt.say(said(undefined, "Your try", ownSide, []));
    try {
      const reviewed = await request("analysis/retry", {
        start,
        turns,
        index: at - 1,
        turn: textOf(turn),
      });
      await (isLatest() &&
        showPosition(said(reviewed, "Your try", ownSide, [retry, back]), reviewed));
    } catch (error) {
      // A server that was restarted has forgotten the review, and must make it again.
      mine.turns = [];
      await go(at);
      throw error;
    }
  }

  /**
   * Shows the position before the present turn. With no message, the player may play there.
   *
   * @param {Message} [message]
   * @param {Reviewed} [reviewed]
   */
  async function showPosition(message, reviewed) {
    const [game, isLatest] = [review?.game, latest.begin()];
    if (!game) {
      return;
    }
    redraw = () => showPosition(message, reviewed);
    keepReviewPlace(game, { at, flipped });
    const scene = await fetchSceneAt(game, Math.max(0, at - 1));
    if (isLatest()) {
      const near = game.ownSide ?? game.side;
      retry.hidden = scene.outcome !== null;
      const perspective = { viewer: scene.toMove, personal: false };
      const aside = `Find a good turn for ${capital(scene.toMove)}. Your saved game does not change.`;
      const played = message && scene.legal.find((legal) => textOf(legal) === game.turns[at - 1]);
      const arrows = reviewed ?? { played };
      await panel.show(
        { ...scene, last: null },
        { seat: flipped ? opponentOf(near) : near, perspective, message, aside, arrows },
      );
    }
  }

  /** With nothing to review yet, it keeps looking, since a game may end in another tab. */
  async function refresh() {
    const before = review;
    if (before?.game.turns.length) {
      await (stale && go(at));
      await work();
    } else {
      const game = await gameToReview();
      await (review === before && (!before || stale || game.turns.length > 0) && begin(game));
    }
  }

  return { element: panel.element, refresh: async () => void refresh().catch(panel.showError) };
}
