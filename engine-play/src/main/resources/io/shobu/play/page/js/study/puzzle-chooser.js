/** @import { Puzzle, PuzzleRecord } from "./types.js" */
import { request } from "../api.js";
import { button, html } from "../dom.js";
import { preferences } from "../storage.js";

const DISTANCES = [2, 3, 4, 5];

/** Chooses among the puzzles, by the record that the server keeps. */
export class PuzzleChooser {
  /** @type {Puzzle[]} */
  #puzzles = [];
  /** @type {Puzzle | undefined} */
  #current;
  /** @type {PuzzleRecord} */
  #record = { current: "", solved: [], shown: [] };
  #pose;
  #tabs = DISTANCES.map((turns) => button(`Win in ${turns}`, () => this.#openFirstOf(turns)));
  #count = html("p", { class: "quiet", id: "solved" });
  #progress = html("progress", { "aria-label": "Puzzles solved" });

  element = html(
    "div",
    { class: "card stack" },
    html("div", { class: "steps" }, ...this.#tabs),
    this.#progress,
    html(
      "div",
      { class: "row spread" },
      this.#count,
      html(
        "div",
        { class: "row" },
        button("Previous", () => this.#step(-1)),
        button("Skip", () => this.#step(1)),
      ),
    ),
  );

  /** @param {(puzzle: Puzzle) => unknown} pose Asked to show a puzzle, and to call `opened` if it can. */
  constructor(pose) {
    this.#pose = pose;
  }

  /** Goes back to the puzzle that was opened last. */
  async load() {
    this.#puzzles = await request("puzzles");
    this.#record = await fetchRecord();
    const last = this.#puzzles.find(({ position }) => position === this.#record.current);
    await this.#pose(last ?? this.#puzzles[0]);
  }

  /**
   * @param {Puzzle} puzzle
   * @returns {string} Its label.
   */
  opened(puzzle) {
    this.#current = puzzle;
    this.#draw();
    const group = this.#of(puzzle.turns);
    const again = this.#record.solved.includes(puzzle.position) ? " · solved before" : "";
    return `Puzzle ${group.indexOf(puzzle) + 1} of ${group.length}${again}`;
  }

  /**
   * @param {"opened" | "shown" | "won"} event
   * @param {string} position The puzzle's.
   */
  async record(event, position) {
    this.#record = await request(`puzzles/${event}`, { position });
    this.#draw();
  }

  /** @param {string} position */
  wasShown(position) {
    return this.#record.shown.includes(position);
  }

  /** The next that is not yet solved, of this distance while there is one. */
  next() {
    const done = new Set(this.#record.solved);
    const turns = this.#current?.turns ?? 0;
    const all = this.#puzzles;
    const after = all.slice(all.findIndex((puzzle) => puzzle === this.#current) + 1);
    const order = [...after.filter((p) => p.turns === turns), ...this.#of(turns), ...after, ...all];
    this.#open(order.find(({ position }) => !done.has(position)) ?? after[0] ?? all[0]);
  }

  /** @param {number} by */
  #step(by) {
    const group = this.#of(this.#current?.turns);
    this.#open(group.at((group.findIndex((p) => p === this.#current) + by) % group.length));
  }

  /** @param {number} turns */
  #openFirstOf(turns) {
    const [group, done] = [this.#of(turns), new Set(this.#record.solved)];
    this.#open(group.find(({ position }) => !done.has(position)) ?? group[0]);
  }

  /** @param {Puzzle | undefined} puzzle */
  #open(puzzle) {
    if (puzzle) {
      this.#pose(puzzle);
    }
  }

  #draw() {
    const [group, done] = [this.#of(this.#current?.turns), new Set(this.#record.solved)];
    const count = group.filter(({ position }) => done.has(position)).length;
    this.#tabs.forEach((tab, i) => {
      tab.ariaCurrent = DISTANCES[i] === this.#current?.turns ? "true" : null;
    });
    this.#count.textContent = `${count} of ${group.length} solved`;
    this.#progress.max = group.length;
    this.#progress.value = count;
  }

  /** @param {number | undefined} turns */
  #of(turns) {
    return this.#puzzles.filter((puzzle) => puzzle.turns === turns);
  }
}

/** @returns {Promise<PuzzleRecord>} Once the record that release 0.1.0 kept here has moved into it. */
async function fetchRecord() {
  const [current, solved] = [preferences.get("puzzle"), preferences.get("solved.v1")];
  if (!current && !solved) {
    return request("puzzles/record");
  }
  const record = await request("puzzles/import", {
    current: current ?? "",
    solved: solved ? solved.split(";") : [],
  });
  preferences.remove("puzzle");
  preferences.remove("solved.v1");
  return record;
}
