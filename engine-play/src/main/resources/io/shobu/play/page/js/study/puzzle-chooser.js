/** @import { Puzzle } from "./types.js" */
import { button, html } from "../dom.js";
import { preferences } from "../storage.js";

const DISTANCES = [2, 3, 4, 5];

/** Chooses among the puzzles, and remembers in the browser which are solved. */
export class PuzzleChooser {
  /** @type {Puzzle[]} */
  #puzzles = [];
  /** @type {Puzzle | undefined} */
  #current;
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

  /** @param {(puzzle: Puzzle, label: string) => unknown} pose */
  constructor(pose) {
    this.#pose = pose;
  }

  /** @param {Puzzle[]} puzzles */
  fill(puzzles) {
    this.#puzzles = puzzles;
    const last = puzzles.find(({ position }) => position === preferences.get("puzzle"));
    this.#open(last ?? puzzles[0]);
  }

  /** Puzzles are known by their positions, so the record outlasts a change to the collection. */
  markSolved() {
    if (this.#current) {
      preferences.set("solved.v1", [...solved().add(this.#current.position)].join(";"));
      this.#draw();
    }
  }

  /** The next that is not yet solved, of this distance while there is one. */
  next() {
    const done = solved();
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
    const [group, done] = [this.#of(turns), solved()];
    this.#open(group.find(({ position }) => !done.has(position)) ?? group[0]);
  }

  /** @param {Puzzle | undefined} puzzle */
  #open(puzzle) {
    if (puzzle) {
      this.#current = puzzle;
      preferences.set("puzzle", puzzle.position);
      this.#draw();
      const group = this.#of(puzzle.turns);
      const again = solved().has(puzzle.position) ? " · solved before" : "";
      this.#pose(puzzle, `Puzzle ${group.indexOf(puzzle) + 1} of ${group.length}${again}`);
    }
  }

  #draw() {
    const [group, done] = [this.#of(this.#current?.turns), solved()];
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

const solved = () => new Set(preferences.get("solved.v1")?.split(";"));
