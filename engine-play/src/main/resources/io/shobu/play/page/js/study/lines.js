/** @import { Board } from "../board/board.js" */
/** @import { Scene, Turn } from "../types.js" */
/** @import { Game, Line } from "./types.js" */
import { request } from "../api.js";
import { marksOf } from "../board/marks.js";
import { button, enable, html } from "../dom.js";
import { capital } from "../panel/words.js";
import { blackShare, chanceInWords } from "./verdicts.js";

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
  #pointedAt = 0;
  #watch = 0;

  /**
   * @param {Board} board Shows the best turn, or the one that is pointed at.
   * @param {(turn: Turn) => unknown} play
   */
  constructor(board, play) {
    this.#board = board;
    this.#rows = Array.from({ length: ROWS }, (_, i) => {
      const row = button(null, () => play(this.#lines[i].first), { class: false, hidden: true });
      for (const type of ["pointerenter", "focus"]) {
        row.addEventListener(type, () => this.#pointAt(i));
      }
      for (const type of ["pointerleave", "blur"]) {
        row.addEventListener(type, () => this.#pointAt(0));
      }
      return row;
    });
    this.element = html(
      "div",
      { class: "card stack" },
      html(
        "div",
        { class: "row spread" },
        html("h2", { class: "heading" }, "Best turns"),
        this.#status,
      ),
      this.#bar,
      html("div", { class: "lines" }, ...this.#rows),
    );
  }

  /** The rows only fade, so that nothing jumps and one with the keyboard's focus keeps it. */
  stop() {
    this.#watch++;
    this.#lines = [];
    this.#status.textContent = "";
    this.#rows.forEach((row) => enable(row, false));
    this.#pointAt(0);
  }

  /**
   * @param {Game} game
   * @param {Scene} scene Its last, which the board shows.
   */
  async watch(game, scene) {
    this.stop();
    const watch = this.#watch;
    let deepest = -1;
    this.#status.textContent = scene.outcome ? "The game is over" : "Thinking…";
    if (scene.outcome) {
      const { winner } = scene.outcome;
      this.#show([], winner ? Number(winner === "black") : 0.5);
      return;
    }
    for (const millis of SEARCHES_MS) {
      /** @type {{depth: number, lines: Line[]}} */
      const { depth, lines } = await request("analysis/lines", { ...game, millis });
      if (watch !== this.#watch) {
        return;
      }
      if (depth >= deepest) {
        deepest = depth;
        this.#show(lines, blackShare(lines[0].chances, scene.toMove));
      }
      const more = millis === SEARCHES_MS.at(-1) ? "" : "…";
      this.#status.textContent = `${capital(scene.toMove)}’s chances · depth ${deepest}${more}`;
    }
  }

  /**
   * @param {Line[]} lines
   * @param {number} share Black's.
   */
  #show(lines, share) {
    this.#bar.style.setProperty("--black", String(share));
    this.#lines = lines;
    this.#rows.forEach((row, i) => {
      const line = lines.at(i);
      row.hidden = !line;
      enable(row, true);
      if (line) {
        row.replaceChildren(
          html("strong", { title: line.chances.score }, chanceInWords(line.chances)),
          " ",
          html("span", {}, html("b", {}, line.turns[0]), ` ${line.turns.slice(1).join(" ")}`),
        );
      }
    });
    this.#pointAt(this.#pointedAt);
  }

  /** @param {number} row */
  #pointAt(row) {
    this.#pointedAt = row;
    const line = this.#lines.at(row);
    this.#board.draw("hint", line ? marksOf(line.first, false) : []);
  }
}
