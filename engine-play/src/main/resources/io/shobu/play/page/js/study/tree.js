/** @import { Game, TreeView } from "./types.js" */

export const ROOT = 0;

/** Finds the way in one revision of the analysis board's tree. Only the server changes a tree. */
export class Tree {
  /** @type {number[][]} */
  #children;

  /** @param {TreeView} view */
  constructor(view) {
    this.view = view;
    this.#children = view.nodes.map(() => []);
    view.nodes.forEach(({ parent }, node) => parent !== null && this.#children[parent].push(node));
  }

  /** @param {number} node Its line goes on with the first child, and the others are variations. */
  childrenOf(node) {
    return this.#children[node];
  }

  /** @param {number} node It is among them. */
  siblingsOf(node) {
    const { parent } = this.view.nodes[node];
    return parent === null ? [node] : this.#children[parent];
  }

  /** @param {number} node The way there includes it and the root. */
  pathTo(node) {
    const path = [];
    for (let at = /** @type {number | null} */ (node); at !== null;) {
      path.push(at);
      at = this.view.nodes[at].parent;
    }
    return path.reverse();
  }

  /** @param {number} node The line goes from it to its end. */
  lineFrom(node) {
    const line = [node];
    for (let at = node; this.#children[at].length > 0; line.push(at)) {
      [at] = this.#children[at];
    }
    return line;
  }

  /** @param {number} node */
  isOnMainLine(node) {
    return this.pathTo(node).every((at) => this.siblingsOf(at)[0] === at);
  }

  /**
   * @param {number} node
   * @returns {number} How many turns go if it is removed.
   */
  sizeOf(node) {
    const nodes = [node];
    for (const at of nodes) {
      nodes.push(...this.#children[at]);
    }
    return nodes.length;
  }

  /**
   * @param {number} node
   * @returns {Game}
   */
  gameTo(node) {
    const turns = this.pathTo(node).flatMap((at) => this.view.nodes[at].turn ?? []);
    return { start: this.view.start, turns };
  }

  /**
   * Follows turns for as long as the tree has them. In a file, two variations may begin alike.
   *
   * @param {string[]} turns
   * @param {number} [from]
   */
  follow(turns, from = ROOT) {
    let reached = [from];
    for (const turn of turns) {
      const next = reached
        .flatMap((node) => this.#children[node])
        .filter((child) => this.view.nodes[child].turn === turn);
      if (next.length === 0) {
        return { node: reached[0], whole: false };
      }
      reached = next;
    }
    return { node: reached[0], whole: true };
  }
}
