/** @import { Turn } from "../types.js" */
/** @import { BookLine, Game } from "./types.js" */
import { request } from "../api.js";
import { html } from "../dom.js";
import { Latest } from "../latest.js";
import { counted } from "../panel/words.js";
import { LineRow } from "./line-row.js";

/** The opening book's turns for a position, best first. */
export class Explorer {
  #status = html("p", { class: "quiet", id: "book-status" });
  #list = html("div", { class: "book-lines" });
  element = html("div", { class: "explorer" }, this.#status, this.#list);

  /** @type {LineRow[]} */
  #rows = [];
  /** @type {BookLine[]} */
  #lines = [];
  #latest = new Latest();
  #play;
  #point;

  /**
   * @param {(line: string[], count: number) => unknown} play Asked to play the first turns of a line.
   * @param {(turn: Turn | undefined) => void} point Asked to show a turn's arrows, or to stop.
   */
  constructor(play, point) {
    this.#play = play;
    this.#point = point;
  }

  stop() {
    this.#latest.begin();
    this.#lines = [];
    this.#rows.forEach((row) => row.enable(false));
    this.#point(undefined);
  }

  /**
   * Reuses the rows, so that one with the keyboard's focus keeps it.
   *
   * @param {Game} game
   * @returns {Promise<BookLine[] | null>} Null if the player has moved on meanwhile.
   */
  async show(game) {
    const isLatest = this.#latest.begin();
    /** @type {{lines: BookLine[]}} */
    const { lines } = await request("analysis/book", game);
    if (!isLatest()) {
      return null;
    }
    this.#lines = lines;
    this.#status.textContent = lines.length
      ? `${counted(lines.length, "turn")}, best first`
      : "Out of book";
    this.#rows.splice(lines.length).forEach(({ element }) => element.remove());
    lines.forEach((line, i) => {
      const note = `${line.chances.score} · depth ${line.depth} · ${counted(line.variations, "variation")}`;
      (this.#rows.at(i) ?? this.#addRow(i)).show(line, note);
    });
    this.#list.scrollTop = 0;
    return lines;
  }

  /** @param {number} i */
  #addRow(i) {
    const row = new LineRow(this.#play);
    row.watchPointing((pointed) => this.#point(pointed ? this.#lines.at(i)?.first : undefined));
    this.#list.append(row.element);
    this.#rows.push(row);
    return row;
  }
}
