/** @import { Board } from "../board/board.js" */
/** @import { Scene } from "../types.js" */
/** @import { Game } from "./types.js" */
import { button, html } from "../dom.js";
import { tabStorage } from "../storage.js";
import { Explorer } from "./explorer.js";
import { Lines } from "./lines.js";

/** The engine's best turns and the opening book's. They share the place nearest to the boards. */
export class EngineCard {
  #lines;
  #explorer;
  #tabs;

  /**
   * @param {Board} board
   * @param {(line: string[], count: number) => unknown} play Asked to play the first turns of a line.
   */
  constructor(board, play) {
    this.#lines = new Lines(board, play);
    this.#explorer = new Explorer(play, (turn) => this.#lines.pin(turn));
    this.#tabs = [
      button("Best turns", () => this.#showBook(false)),
      button("Opening book", () => this.#showBook(true)),
    ];
    this.element = html(
      "div",
      { class: "card stack engine" },
      html("div", { class: "steps" }, ...this.#tabs),
      html("div", { class: "panes" }, this.#lines.element, this.#explorer.element),
    );
    this.#showBook(tabStorage.get("analysis.book") === "true");
  }

  stop() {
    this.#lines.stop();
    this.#explorer.stop();
  }

  /**
   * Goes on until the engine rests.
   *
   * @param {Game} game
   * @param {Scene} scene Its last, which the boards show.
   */
  async watch(game, scene) {
    await Promise.all([
      this.#lines.watch(game, scene),
      this.#explorer.show(game).then((book) => book && this.#lines.compareWith(book)),
    ]);
  }

  /** @param {boolean} book */
  #showBook(book) {
    tabStorage.set("analysis.book", String(book));
    this.#lines.element.inert = book;
    this.#explorer.element.inert = !book;
    this.#tabs[0].ariaPressed = String(!book);
    this.#tabs[1].ariaPressed = String(book);
  }
}
