/** @import { Tree } from "./tree.js" */
import { button, html } from "../dom.js";
import { markTurn } from "../pages/stepper.js";
import { ROOT } from "./tree.js";

/** The glyphs that judge a turn, by PGN's numbers. Others are kept, but not shown. */
const SIGNS = ["", "!", "?", "!!", "??", "!?", "?!"];

/** A tree's turns and remarks, with each variation set in under the turn that it replaces. */
export class TreeList {
  element = html("ol", { class: "turns tree", "aria-label": "Turns" });
  /** @type {Tree | null} */
  #tree = null;
  /** @type {Map<number, HTMLElement>} */
  #buttons = new Map();
  #go;

  /** @param {(node: number) => unknown} go Asked to show this node. */
  constructor(go) {
    this.#go = go;
  }

  /**
   * @param {Tree} tree
   * @param {number} node
   */
  show(tree, node) {
    if (tree !== this.#tree) {
      this.#tree = tree;
      this.#buttons.clear();
      const items = this.#items(tree, tree.lineFrom(ROOT).slice(1), 1);
      const empty = html(
        "li",
        { class: "quiet" },
        "Play a turn. Another in its place is a variation.",
      );
      this.element.replaceChildren(...remarkOn(tree, ROOT), ...(items.length ? items : [empty]));
    }
    markTurn(this.element, this.#buttons.get(node));
    if (node === ROOT) {
      this.element.scrollTop = 0;
    }
  }

  /**
   * @param {Tree} tree
   * @param {number[]} line
   * @param {number} first The number of its first turn.
   * @returns {HTMLElement[]}
   */
  #items(tree, line, first) {
    return line.flatMap((node, i) => {
      const { turn, glyphs } = tree.view.nodes[node];
      const sign = glyphs.map((glyph) => SIGNS.at(glyph) ?? "").join("");
      const label = `${String(first + i).padStart(2)}. ${turn}${sign}`;
      const item = button(label, () => this.#go(node), { class: false });
      this.#buttons.set(node, item);
      const [eldest, ...others] = tree.siblingsOf(node);
      const variations = (eldest === node ? others : []).map((other) => {
        const items = this.#items(tree, tree.lineFrom(other), first + i);
        const list = html("ol", { "aria-label": "Variation" }, ...items);
        return html("li", { class: "variation" }, list);
      });
      return [html("li", {}, item), ...remarkOn(tree, node), ...variations];
    });
  }
}

/**
 * @param {Tree} tree
 * @param {number} node
 */
function remarkOn(tree, node) {
  const { remark } = tree.view.nodes[node];
  return remark ? [html("li", { class: "remark quiet" }, remark)] : [];
}
