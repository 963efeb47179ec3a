/** @import { Source } from "./chosen-game.js" */
/** @import { NamedGame, Reviewed } from "./types.js" */
import { request } from "../api.js";
import { button, enable, html } from "../dom.js";
import { fileButton } from "../files.js";
import { TurnList } from "../pages/turn-list.js";
import { Graph } from "./graph.js";
import { chooseSource } from "./chosen-game.js";
import { VERDICTS } from "./verdicts.js";

/** A review's graph and turns, and the choice of which game to review. */
export class ReviewCard {
  #names = html("p", { class: "quiet", id: "players" });
  #progress = html("progress", { "aria-label": "Turns reviewed" });
  #graph;
  #list;
  #next;
  #choices;
  #nextMarked = 0;

  /**
   * @param {(at: number) => unknown} go Asked to show this turn.
   * @param {() => Promise<void>} load Asked to review the game that has been chosen.
   * @param {(problem: unknown) => void} showError
   */
  constructor(go, load, showError) {
    this.#graph = new Graph(go);
    this.#list = new TurnList(go);
    this.#next = button("Next mistake", () => go(this.#nextMarked));
    this.stepper = html("div", { class: "card row stepper" }, this.#list.stepper, this.#next);
    this.element = html(
      "div",
      { class: "card stack" },
      this.#names,
      this.#graph.element,
      this.#progress,
      this.#list.element,
    );

    /** @type {(source: Source, file?: NamedGame) => void} */
    const choose = (source, file) => {
      chooseSource(source, file);
      load().catch(showError);
    };
    const open = fileButton(
      async (file) => choose("file", await request("analysis/open", file)),
      showError,
    );
    this.#choices = {
      streak: button("Streak game", () => choose("streak")),
      practice: button("Practice game", () => choose("practice")),
      file: open.button,
    };
    const choices = Object.values(this.#choices);
    this.sources = html("div", { class: "card steps sources" }, ...choices, open.input);
  }

  /**
   * @param {{source: Source, game: NamedGame, turns: Reviewed[]}} review
   * @param {number} at
   */
  show({ source, game, turns }, at) {
    const { length } = game.turns;
    const you = (/** @type {string} */ side) => (game.level && game.side === side ? "you" : "?");
    const { black, white } = game.names;
    this.#names.hidden = !black && !white;
    this.#names.textContent = `Black: ${black ?? you("black")} · White: ${white ?? you("white")}`;
    for (const [name, choice] of Object.entries(this.#choices)) {
      choice.ariaCurrent = name === source ? "true" : null;
    }
    this.element.hidden = this.stepper.hidden = length === 0;
    this.#progress.hidden = turns.length === length;
    this.#progress.max = Math.max(1, length);
    this.#progress.value = turns.length;
    this.#graph.show(turns, length, at);
    this.#list.show(game.turns, at);
    this.#list.annotate(turns.map(({ verdict }) => VERDICTS[verdict]));
    const marked = turns.flatMap(({ better }, i) => (better ? [i + 1] : []));
    this.#nextMarked = marked.find((turn) => turn > at) ?? marked[0] ?? 0;
    enable(this.#next, marked.length > 0);
  }
}
