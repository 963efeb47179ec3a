/**
 * What the server sends for review, the analysis board and puzzles.
 *
 * @import { Side, Turn } from "../types.js"
 * @import { Tree } from "./tree.js"
 *
 * @typedef {{score: string, win: number, draw: number}} Chances For the side that plays.
 *
 * @typedef {object} Line
 * @property {Chances} chances
 * @property {Turn} first
 * @property {string[]} turns
 * @property {string} leadsTo The position after its first turn, in a form that mirror images share.
 *
 * @typedef {Line & {depth: number, variations: number}} BookLine
 * @typedef {{start: string, turns: string[]}} Game
 * @typedef {{position: string, turns: number}} Puzzle
 *
 * @typedef {object} GameDetails
 * @property {Record<Side, string | null>} names
 * @property {number} level
 * @property {Side} side
 * @property {Side | null} ownSide The player's, if a rival played the other.
 * @property {string} pgn All that its file says. The page hands it back to the server unread.
 *
 * @typedef {Game & GameDetails} NamedGame
 * @typedef {Game & Partial<GameDetails> & {at: number}} HandedGame To be shown after `at` turns.
 *
 * @typedef {object} TreeNode The first position, or the position after a turn.
 * @property {number | null} parent Its index.
 * @property {string | null} turn
 * @property {number[]} glyphs By PGN's numbers.
 * @property {string} remark
 *
 * @typedef {object} TreeView The analysis board.
 * @property {number} revision
 * @property {boolean} edited Whether it holds work that came from no file.
 * @property {Record<Side, string | null>} names
 * @property {string} start
 * @property {TreeNode[]} nodes The first position, then each turn after its parent and elder siblings.
 *
 * @typedef {{tree: Tree, node: number}} Place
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
