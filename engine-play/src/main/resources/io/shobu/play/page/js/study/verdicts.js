/** Puts chances and reviewed turns into words. */

/** @import { Side } from "../types.js" */
/** @import { Message } from "../panel/prompt.js" */
/** @import { Chances, Reviewed, SideSummary, Verdict } from "./types.js" */
import { capital, counted, listed, turnInWords } from "../panel/words.js";

/** @type {Record<Verdict, {title: string, noun?: string, sign?: string, tone?: "win" | "doubt" | "loss"}>} */
export const VERDICTS = {
  best: { title: "The best turn", tone: "win" },
  good: { title: "A good turn" },
  slower_win: { title: "A slower win", noun: "slower win", sign: "?!", tone: "doubt" },
  inaccuracy: { title: "An inaccuracy", noun: "inaccurate turn", sign: "?!", tone: "doubt" },
  mistake: { title: "A mistake", noun: "mistake", sign: "?", tone: "loss" },
  blunder: { title: "A blunder", noun: "blunder", sign: "??", tone: "loss" },
  missed_win: { title: "A missed win", noun: "missed win", sign: "??", tone: "loss" },
};

/**
 * A draw counts as half a win. Only a proved result is certain,
 * so an estimate stays between 1% and 99%.
 *
 * @param {Chances} chances
 */
export function chanceInWords({ score, win, draw }) {
  const percent = Math.round(100 * (win + draw / 2));
  return score.includes(" in ") ? score : `${Math.min(99, Math.max(1, percent))}%`;
}

/**
 * Black's part of a graph or a bar, from 0 to 1. The sides share a draw.
 *
 * @param {Chances} chances
 * @param {Side} side Whose chances they are.
 */
export function blackShare({ win, draw }, side) {
  return side === "black" ? win + draw / 2 : 1 - win - draw / 2;
}

/**
 * @param {Reviewed} turn
 * @param {string} eyebrow
 * @returns {Message}
 */
export function verdictMessage({ side, verdict, before, after, better, reason }, eyebrow) {
  const { title, tone } = VERDICTS[verdict];
  const [from, to] = [chanceInWords(before), chanceInWords(after)];
  const chance = `${capital(side)}’s chance: ${from === to ? to : `${from} → ${to}`}.`;
  if (!better) {
    return { eyebrow, title, tone, text: chance };
  }
  const advice = turnInWords(better, side, { viewer: side, personal: false });
  return {
    eyebrow,
    title,
    tone,
    text: `It ${reason?.replaceAll("'", "’")}. ${chance}`,
    aside: `Better, in green: ${advice}.`,
  };
}

/** @param {SideSummary} summary */
export function tally({ side, accuracy, turningPoint, verdicts }) {
  const counts = Object.entries(VERDICTS).flatMap(([verdict, { noun }]) => {
    const count = verdicts[/** @type {Verdict} */ (verdict)];
    return noun && count ? [counted(count, noun)] : [];
  });
  const parts = [
    counts.length ? listed(counts) : "no mistakes",
    ...(accuracy === null ? [] : [`accuracy ${Math.round(100 * accuracy)}%`]),
    ...(turningPoint === null ? [] : [`turning point at turn ${turningPoint}`]),
  ];
  return `${capital(side)}: ${parts.join("; ")}.`;
}
