/**
 * What the server sends. Squares ("0a1"), slides ("0a1a2") and turns are in the usual notation.
 *
 * @typedef {"black" | "white"} Side
 * @typedef {{from: string, to: string | null}} Shove A null `to` is off the board.
 * @typedef {{passive: string, aggressive: string, shove: Shove | null}} Turn
 *
 * @typedef {object} Outcome
 * @property {Side | null} winner
 * @property {string} reason Such as "empty_board", "no_legal_turn" or "resignation".
 * @property {number | null} board The board that was emptied.
 *
 * @typedef {object} Facts What the coach knows about one side.
 * @property {{board: number, strides: {files: number, ranks: number}[]}[]} open
 * @property {{attack: string, stone: string}[]} threats
 * @property {{attack: string, stone: string, blocker: string}[]} blocks
 * @property {{stones: number, alert: "none" | "warning" | "alarm"}[]} boards
 * @property {{dark: number, light: number}} fed
 * @property {number[]} weakest
 *
 * @typedef {object} Scene One moment of a game, with all that is needed to show and play it.
 * @property {string} position
 * @property {string | null} previous The position before the last turn.
 * @property {Side} toMove
 * @property {Record<string, Side>} stones
 * @property {Turn[]} legal
 * @property {Turn | null} last
 * @property {Outcome | null} outcome
 * @property {Record<Side, Facts>} coach
 *
 * @typedef {object} GameView A game that the server keeps.
 * @property {number} revision
 * @property {{streak: number, best: number} | null} run
 * @property {number} level The rival's, or 0 if it has a rating or two people play.
 * @property {number | null} elo The rival's rating.
 * @property {Side} side The person's, or with two people the one that is nearest.
 * @property {Side | null} ownSide The person's, if a rival plays the other.
 * @property {Record<Side, string | null>} names
 * @property {string} start
 * @property {string[]} turns
 * @property {Scene} scene
 * @property {boolean} inProgress
 * @property {boolean} rivalToMove
 * @property {number | null} cutAtDepth Set if time cut the search for the rival's last turn.
 * @property {string[]} notices
 *
 * @typedef {{level: number, elo: number | null, side: Side}} Players As in a GameView.
 *
 * @typedef {object} RatingAdvice
 * @property {number} suggested
 * @property {number} max The highest rating that there is.
 * @property {number | null} last The rating in the last game that counts.
 * @property {number} run How many of the last games in a row were won, or if negative, lost.
 *
 * @typedef {object} GameSummary
 * @property {number} finished In milliseconds since 1970.
 * @property {number} level
 * @property {number | null} elo
 * @property {Side} side
 * @property {number} length
 * @property {Outcome | null} outcome
 *
 * @typedef {object} FinishedGame
 * @property {string} id
 * @property {"streak" | "practice"} source
 * @property {GameSummary | null} summary
 * @property {string | null} error Why its file cannot be read, if it has no summary.
 *
 * @typedef {{total: number, offset: number, size: number, games: FinishedGame[]}} GamePage
 */

export {};
