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
  element = html(
    "div",
    { class: "card stack explorer" },
    html(
      "div",
      { class: "row spread" },
      html("h2", { class: "heading" }, "Opening book"),
      this.#status,
    ),
    this.#list,
  );

  /** @type {{row: LineRow, note: HTMLElement, element: HTMLElement}[]} */
  #entries = [];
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
    this.#entries.forEach(({ row }) => row.enable(false));
    this.#point(undefined);
  }

  /**
   * Reuses the rows, so that one with the keyboard's focus keeps it.
   *
   * @param {Game} game
   */
  async show(game) {
    const isLatest = this.#latest.begin();
    /** @type {{lines: BookLine[]}} */
    const { lines } = await request("analysis/book", game);
    if (!isLatest()) {
      return;
    }
    this.#lines = lines;
    this.#status.textContent = lines.length ? counted(lines.length, "turn") : "Out of book";
    this.#list.hidden = lines.length === 0;
    this.#entries.splice(lines.length).forEach(({ element }) => element.remove());
    lines.forEach((line, i) => {
      const { row, note } = this.#entries.at(i) ?? this.#addEntry(i);
      row.show(line);
      const variations = counted(line.variations, "variation");
      note.textContent = `${line.chances.score} · depth ${line.depth} · ${variations}`;
    });
    this.#list.scrollTop = 0;
  }

  /** @param {number} i */
  #addEntry(i) {
    const row = new LineRow(this.#play);
    const note = html("p", { class: "quiet" });
    const element = html("div", { class: "book-line" }, row.element, note);
    for (const type of ["pointerenter", "focusin"]) {
      element.addEventListener(type, () => this.#point(this.#lines.at(i)?.first));
    }
    for (const type of ["pointerleave", "focusout"]) {
      element.addEventListener(type, () => this.#point(undefined));
    }
    this.#list.append(element);
    this.#entries.push({ row, note, element });
    return { row, note };
  }
}
