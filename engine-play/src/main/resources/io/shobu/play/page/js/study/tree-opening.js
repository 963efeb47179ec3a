/** Puts another game on the analysis board, and asks first if that would cost work. */

/** @import { HandedGame, Place, TreeView } from "./types.js" */
import { request } from "../api.js";
import { openDialog } from "../dialog.js";
import { html } from "../dom.js";
import { ROOT, Tree } from "./tree.js";

export async function fetchTree() {
  return new Tree(await request("analysis/tree"));
}

/**
 * @param {HandedGame} game
 * @param {(place: Place) => Promise<void>} show Not called if the player keeps the old tree.
 */
export async function openGame({ start, turns, pgn, at }, show) {
  const { view } = await fetchTree();
  const replace = async () => {
    const [action, fields] = pgn ? ["open", { pgn }] : ["new", { start, turns }];
    const tree = new Tree(
      await request(`analysis/tree/${action}`, { revision: view.revision, ...fields }),
    );
    await show({ tree, node: tree.follow(turns.slice(0, at)).node });
  };
  // Setting up again, with nothing tried yet, only goes on with the same work.
  const goesOn = !pgn && isBare(view);
  if (view.edited && !goesOn) {
    const cost =
      "What you have set up, tried and written on the analysis board will be lost, unless you have saved it.";
    openDialog(
      { title: "Replace your analysis?", confirm: "Replace" },
      [html("p", {}, cost)],
      replace,
    );
  } else {
    await replace();
  }
}

/**
 * Where another page's game is in a tree that the player has worked on, if it is there.
 *
 * @param {Tree} tree
 * @param {HandedGame} game
 * @returns {Place | null}
 */
export function placeInWork(tree, { start, turns, at }) {
  const isThere = tree.view.edited && tree.view.start === start && tree.follow(turns).whole;
  return isThere ? { tree, node: tree.follow(turns.slice(0, at)).node } : null;
}

/** @param {TreeView} view */
function isBare({ nodes }) {
  return nodes.length === 1 && !nodes[ROOT].remark;
}
