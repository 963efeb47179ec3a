/** Sets up a position, a stone at a time or from pasted SFEN. The server says if it is possible. */

/** @import { Scene, Side } from "../types.js" */
import { fetchScene } from "../api.js";
import { writeProblem } from "../banners.js";
import { Board } from "../board/board.js";
import { boardOf } from "../board/geometry.js";
import { listen } from "../board/input.js";
import { choiceOf, radio } from "../dialog.js";
import { button, html } from "../dom.js";

const MAX_STONES = 4;

/**
 * @param {Scene} first The position to begin with.
 * @param {Side} seat
 * @param {(position: string | null) => Promise<void>} close Given null if the player cancels.
 */
export function positionEditor(first, seat, close) {
  const board = new Board();
  let stones = { ...first.stones };
  /** The SFEN of the stones. The field differs from it while it holds text that was not read. */
  let written = "";
  const sfen = html("textarea", { rows: 3, spellcheck: "false", "aria-label": "SFEN" });
  const problem = html("p", { class: "problem", role: "alert" });
  /** Each edit waits for the ones before it, since reading an SFEN takes a request. */
  let edits = Promise.resolve();
  const inOrder = (/** @type {() => unknown} */ edit) =>
    (edits = edits.then(async () => void (await edit())));
  const usual = () => inOrder(() => read("startpos"));
  const form = html(
    "form",
    { class: "card stack editor" },
    html("h2", {}, "Set up a position"),
    html("p", { class: "quiet" }, "Pick a square to put a stone there, or a stone to take it off."),
    html(
      "div",
      { class: "row spread" },
      choiceOf("Stones to add", ...sides("stone", "black")),
      choiceOf("Side to move", ...sides("mover", first.toMove)),
    ),
    sfen,
    problem,
    html(
      "div",
      { class: "steps" },
      button("Usual start", usual),
      button("Clear", () => inOrder(() => set({}))),
    ),
    html(
      "div",
      { class: "steps" },
      button("Cancel", () => close(null)),
      html("button", { class: "button primary" }, "Analyse"),
    ),
  );
  const choice = (/** @type {string} */ name) =>
    /** @type {RadioNodeList} */ (form.elements.namedItem(name));

  /** @param {Record<string, Side>} next */
  function set(next) {
    stones = next;
    board.face(seat, /** @type {Side} */ (choice("mover").value));
    board.setStones(stones);
    sfen.value = written = sfenOf(stones, choice("mover").value);
    writeProblem(problem, "");
  }

  /** @param {string} square */
  function pick(square) {
    const { [square]: taken, ...others } = stones;
    const side = /** @type {Side} */ (choice("stone").value);
    const fellows = Object.keys(stones).filter(
      (other) => boardOf(other) === boardOf(square) && stones[other] === side,
    );
    if (!taken && fellows.length === MAX_STONES) {
      writeProblem(
        problem,
        `Board ${boardOf(square)} has all four ${side} stones. Take one off first.`,
      );
    } else {
      set(taken ? others : { ...others, [square]: side });
    }
  }

  /** @param {string} text */
  async function read(text) {
    const before = sfen.value;
    try {
      const scene = await fetchScene(text);
      if (sfen.value === before) {
        choice("mover").value = scene.toMove;
        set(scene.stones);
      }
      return scene.position;
    } catch (error) {
      writeProblem(problem, error);
      return null;
    }
  }

  /** @param {string} mover It overrules an SFEN that was pasted before, if that one was good. */
  function setMover(mover) {
    choice("mover").value = mover;
    if (sfen.value === written) {
      set(stones);
    }
  }

  listen(board, { pick: (square) => inOrder(() => pick(square)) });
  sfen.addEventListener("change", () => inOrder(() => read(sfen.value)));
  // Picking the side that is checked already is no change, yet it overrules a pasted one too.
  form.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "mover") {
      void inOrder(() => setMover(target.value));
    }
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void inOrder(async () => {
      const position = await read(sfen.value);
      await (position && close(position).catch((error) => writeProblem(problem, error)));
    });
  });
  set(stones);
  return html(
    "div",
    { class: "panel editing" },
    board.element,
    html("div", { class: "side" }, form),
  );
}

/**
 * @param {string} name
 * @param {Side} chosen
 */
function sides(name, chosen) {
  return [
    radio(name, "black", "Black", chosen === "black"),
    radio(name, "white", "White", chosen === "white"),
  ];
}

/**
 * @param {Record<string, Side>} stones
 * @param {string} mover
 */
function sfenOf(stones, mover) {
  const rank = (/** @type {number} */ board, /** @type {number} */ number) =>
    [..."abcd"]
      .map((file) => stones[`${board}${file}${number}`]?.[0].toUpperCase() ?? ".")
      .join("")
      .replace(/\.+/g, (gap) => String(gap.length));
  const boards = [0, 1, 2, 3].map((board) => [4, 3, 2, 1].map((n) => rank(board, n)).join("/"));
  return `${boards.join("|")} ${mover[0]} 0`;
}
