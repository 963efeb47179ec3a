/** Puts chances and reviewed turns into words. */

/** @import { Side } from "../types.js" */
/** @import { Message } from "../panel/prompt.js" */
/** @import { BookLine, Chances, Reviewed, SideSummary, Verdict } from "./types.js" */
import { capital, counted, listed, turnInWords, whose } from "../panel/words.js";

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

/** @param {Chances} chances */
export function isProved({ score }) {
  return score.includes(" in ");
}

/**
 * A draw counts as half a win. Only a proved result is certain,
 * so an estimate stays between 1% and 99%.
 *
 * @param {Chances} chances
 */
export function chanceInWords(chances) {
  const percent = Math.round(100 * (chances.win + chances.draw / 2));
  return isProved(chances) ? chances.score : `${Math.min(99, Math.max(1, percent))}%`;
}

/**
 * What the book says of a turn that the search has found, and which of them to believe.
 *
 * @param {BookLine} book
 * @param {Chances} found The search's.
 * @param {number} depth The search's.
 */
export function bookAgainstSearch(book, found, depth) {
  const said = `Book: ${chanceInWords(book.chances)}`;
  if (chanceInWords(book.chances) === chanceInWords(found)) {
    return `The book agrees, at depth ${book.depth}`;
  }
  if (isProved(book.chances) !== isProved(found)) {
    return `${said} · the ${isProved(found) ? "search" : "book"} has a proof`;
  }
  if (book.depth === depth) {
    return `${said} · both are at depth ${depth}`;
  }
  return book.depth > depth
    ? `${said} · the book is deeper, ${book.depth} turns to ${depth}`
    : `${said} · the search is deeper, ${depth} turns to ${book.depth}`;
}

/**
 * @param {Side} side
 * @param {Side | null} ownSide
 */
export function sideInWords(side, ownSide) {
  return side === ownSide ? `${capital(side)} (you)` : capital(side);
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
 * @param {Side | null} ownSide
 * @returns {Message}
 */
export function verdictMessage({ side, verdict, before, after, better, reason }, eyebrow, ownSide) {
  const { title, tone } = VERDICTS[verdict];
  const [from, to] = [chanceInWords(before), chanceInWords(after)];
  const perspective = { viewer: side, personal: side === ownSide };
  const chance = `${capital(whose(perspective, side))} chance: ${from === to ? to : `${from} → ${to}`}.`;
  if (!better) {
    return { eyebrow, title, tone, text: chance };
  }
  const advice = turnInWords(better, side, perspective);
  return {
    eyebrow,
    title,
    tone,
    text: `It ${reason?.replaceAll("'", "’")}. ${chance}`,
    aside: `Better, in green: ${advice}.`,
  };
}

/**
 * @param {SideSummary} summary
 * @param {Side | null} ownSide
 */
export function tally({ side, accuracy, turningPoint, verdicts }, ownSide) {
  const counts = Object.entries(VERDICTS).flatMap(([verdict, { noun }]) => {
    const count = verdicts[/** @type {Verdict} */ (verdict)];
    return noun && count ? [counted(count, noun)] : [];
  });
  const parts = [
    counts.length ? listed(counts) : "no mistakes",
    ...(accuracy === null ? [] : [`accuracy ${Math.round(100 * accuracy)}%`]),
    ...(turningPoint === null ? [] : [`turning point at turn ${turningPoint}`]),
  ];
  return `${sideInWords(side, ownSide)}: ${parts.join("; ")}.`;
}
