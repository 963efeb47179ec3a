/** @import { NamedGame, ReviewSoFar } from "./types.js" */
import { request } from "../api.js";
import { button, enable, html } from "../dom.js";
import { download, fileButton } from "../files.js";
import { TurnList } from "../pages/turn-list.js";
import { Graph } from "./graph.js";
import { lastFinished, practiceGame } from "./chosen-game.js";
import { VERDICTS } from "./verdicts.js";

/** A review's graph and turns, and the choice of which game to review. */
export class ReviewCard {
  #names = html("p", { class: "quiet", id: "players" });
  #leftBook = html("p", { class: "quiet", id: "left-book" });
  #progress = html("progress", { "aria-label": "Turns reviewed" });
  #graph;
  #list;
  #next;
  #nextMarked = 0;
  #download;
  /** @type {NamedGame | undefined} */
  #game;

  /**
   * @param {(at: number) => unknown} go Asked to show this turn.
   * @param {(game: NamedGame) => Promise<void>} load Asked to review a game.
   * @param {() => unknown} flip
   * @param {(problem: unknown) => void} showError
   */
  constructor(go, load, flip, showError) {
    this.#graph = new Graph(go);
    this.#list = new TurnList(go);
    this.#next = button("Next mistake", () => go(this.#nextMarked));
    this.stepper = html("div", { class: "card row docked" }, this.#list.stepper, this.#next);
    this.#download = button(
      "Download",
      () => this.#game && downloadAnnotated(this.#game).catch(showError),
      { title: "The game with this review written in, as a .pgn file" },
    );
    this.element = html(
      "div",
      { class: "card stack" },
      html("div", { class: "row" }, this.#names, this.#download, button("Flip", flip)),
      this.#graph.element,
      this.#progress,
      this.#leftBook,
      this.#list.element,
    );

    const open = fileButton((file) => request("analysis/open", file).then(load), showError);
    const loadLast = async () => {
      const game = await lastFinished();
      await (game ? load(game) : showError("no game has been finished yet"));
    };
    this.sources = html(
      "div",
      { class: "card steps tools" },
      button("Last game", () => loadLast().catch(showError)),
      button("Practice game", () => practiceGame().then(load).catch(showError)),
      open.button,
      open.input,
    );
  }

  /**
   * @param {ReviewSoFar & {game: NamedGame}} review
   * @param {number} at
   */
  show({ game, searched, turns, leftBook }, at) {
    const { length } = game.turns;
    this.#game = game;
    const you = (/** @type {string} */ side) => (game.ownSide === side ? "you" : "?");
    const { black, white } = game.names;
    this.#names.hidden = !black && !white;
    this.#names.textContent = `Black: ${black ?? you("black")} · White: ${white ?? you("white")}`;
    this.#leftBook.hidden = !leftBook;
    this.#leftBook.textContent = leftBook?.text ?? "";
    this.element.hidden = this.stepper.hidden = length === 0;
    this.#progress.hidden = turns.length === length;
    this.#progress.max = Math.max(1, length);
    this.#progress.value = searched;
    this.#graph.show(turns, length, at);
    this.#list.show(game.turns, at);
    this.#list.annotate(turns.map(({ verdict }) => VERDICTS[verdict]));
    const marked = turns.flatMap(({ better }, i) => (better ? [i + 1] : []));
    const own = marked.filter((turn) => turns[turn - 1].side === game.ownSide);
    const visited = own.length > 0 ? own : marked;
    this.#next.textContent = own.length > 0 ? "My next mistake" : "Next mistake";
    this.#nextMarked = visited.find((turn) => turn > at) ?? visited[0] ?? 0;
    enable(this.#next, marked.length > 0);
    enable(this.#download, turns.length === length);
  }
}

/** @param {NamedGame} game */
async function downloadAnnotated({ start, turns, pgn }) {
  const annotated = await request("analysis/annotated", pgn ? { pgn } : { start, turns });
  const href = URL.createObjectURL(new Blob([annotated.pgn], { type: "application/octet-stream" }));
  download(href, "shobu-review.pgn");
  URL.revokeObjectURL(href);
}
