/**
 * What the server sends for review, the analysis board and puzzles.
 *
 * @import { Side, Turn } from "../types.js"
 *
 * @typedef {{score: string, win: number, draw: number}} Chances For the side that plays.
 * @typedef {{chances: Chances, first: Turn, turns: string[]}} Line
 * @typedef {Line & {depth: number, variations: number}} BookLine
 * @typedef {{start: string, turns: string[]}} Game
 * @typedef {Game & {names: Record<Side, string | null>, side: Side, level: number}} NamedGame
 * @typedef {{position: string, turns: number}} Puzzle
 *
 * @typedef {"best" | "good" | "slower_win" | "inaccuracy" | "mistake" | "blunder" | "missed_win"} Verdict
 *
 * @typedef {object} Reviewed One turn.
 * @property {Side} side
 * @property {Verdict} verdict
 * @property {Chances} before
 * @property {Chances} after
 * @property {Turn} played
 * @property {Turn | null} better
 * @property {string | null} reason
 *
 * @typedef {object} SideSummary
 * @property {Side} side
 * @property {number | null} accuracy From 0 to 1; null with no turns.
 * @property {number | null} turningPoint The turn that gave away most, from 1.
 * @property {Record<Verdict, number>} verdicts
 *
 * @typedef {object} ReviewSoFar
 * @property {Record<Side, SideSummary>} [summary] Of the turns so far.
 * @property {number} searched
 * @property {Reviewed[]} turns The game's first turns.
 * @property {{turn: number, text: string} | null} [leftBook] Its first turn outside the book, from 1.
 *
 * @typedef {object} PuzzleRecord Puzzles are known by their positions.
 * @property {string} current Empty before the first is opened.
 * @property {string[]} solved
 * @property {string[]} shown Those with a hint that have not been played to the end since.
 *
 * @typedef {object} Answer To a turn in a puzzle.
 * @property {"wins" | "loses" | "unproved"} verdict
 * @property {number} turns How many more the winner needs, or if unproved, how many are too few.
 * @property {string | null} reply
 */

export {};
