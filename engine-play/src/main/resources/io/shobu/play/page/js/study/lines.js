/** @import { Board } from "../board/board.js" */
/** @import { Scene, Turn } from "../types.js" */
/** @import { BookLine, Game, Line } from "./types.js" */
import { request } from "../api.js";
import { marksOf } from "../board/marks.js";
import { html } from "../dom.js";
import { Latest } from "../latest.js";
import { capital } from "../panel/words.js";
import { LineRow } from "./line-row.js";
import { blackShare, bookAgainstSearch } from "./verdicts.js";

/** Each search builds on the last. After these the engine rests, so an open tab costs nothing. */
const SEARCHES_MS = [100, 300, 800, 2000, 5000];
const ROWS = 3;

/** The engine's best turns for a position, which get better while the player looks. */
export class Lines {
  #status = html("p", { class: "quiet", id: "depth" });
  #bar = html("div", { class: "balance" });
  #rows;
  #board;
  /** @type {Line[]} */
  #lines = [];
  #depth = -1;
  /** @type {BookLine[]} */
  #book = [];
  #pointedAt = 0;
  /** @type {Turn | undefined} */
  #pinned;
  #latest = new Latest();

  /**
   * @param {Board} board Shows the best turn, or the one that is pointed at.
   * @param {(line: string[], count: number) => unknown} play Asked to play the first turns of a line.
   */
  constructor(board, play) {
    this.#board = board;
    this.#rows = Array.from({ length: ROWS }, (_, i) => {
      const row = new LineRow(play);
      row.watchPointing((pointed) => this.#pointAt(pointed ? i : 0));
      return row;
    });
    this.element = html(
      "div",
      {},
      html("div", { class: "row balance-row" }, this.#bar, this.#status),
      html("div", { class: "lines" }, ...this.#rows.map((row) => row.element)),
    );
  }

  /** @param {Turn | undefined} turn Shown on the board in place of the engine's, while there is one. */
  pin(turn) {
    this.#pinned = turn;
    this.#pointAt(this.#pointedAt);
  }

  /** @param {BookLine[]} book Its turns in the position that is being searched. */
  compareWith(book) {
    this.#book = book;
    if (this.#lines.length > 0) {
      this.#showRows();
    }
  }

  /** The rows only fade, so that nothing jumps and one with the keyboard's focus keeps it. */
  stop() {
    this.#latest.begin();
    this.#lines = [];
    this.#book = [];
    this.#depth = -1;
    this.#status.textContent = "";
    this.#rows.forEach((row) => row.enable(false));
    this.#pointAt(0);
  }

  /**
   * @param {Game} game
   * @param {Scene} scene Its last, which the board shows.
   */
  async watch(game, scene) {
    this.stop();
    const isLatest = this.#latest.begin();
    this.#status.textContent = scene.outcome ? "The game is over" : "Thinking…";
    if (scene.outcome) {
      const { winner } = scene.outcome;
      this.#show([], winner ? Number(winner === "black") : 0.5);
      return;
    }
    for (const millis of SEARCHES_MS) {
      /** @type {{depth: number, lines: Line[]}} */
      const { depth, lines } = await request("analysis/lines", { ...game, millis });
      if (!isLatest()) {
        return;
      }
      if (depth >= this.#depth) {
        this.#depth = depth;
        this.#show(lines, blackShare(lines[0].chances, scene.toMove));
      }
      const more = millis === SEARCHES_MS.at(-1) ? "" : "…";
      this.#status.textContent = `${capital(scene.toMove)}’s chances · depth ${this.#depth}${more}`;
    }
  }

  /**
   * @param {Line[]} lines
   * @param {number} share Black's.
   */
  #show(lines, share) {
    this.#bar.style.setProperty("--black", String(share));
    this.#lines = lines;
    this.#showRows();
    this.#pointAt(this.#pointedAt);
  }

  #showRows() {
    this.#rows.forEach((row, i) => {
      const line = this.#lines.at(i);
      const known = this.#book.find(({ leadsTo }) => leadsTo === line?.leadsTo);
      row.show(line, line && known ? bookAgainstSearch(known, line.chances, this.#depth) : "");
    });
  }

  /** @param {number} row */
  #pointAt(row) {
    this.#pointedAt = row;
    const turn = this.#pinned ?? this.#lines.at(row)?.first;
    this.#board.draw("hint", turn ? marksOf(turn, false) : []);
  }
}
