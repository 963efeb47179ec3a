/** @import { Place } from "./types.js" */
/** @import { Tree } from "./tree.js" */
import { openDialog } from "../dialog.js";
import { button, enable, html } from "../dom.js";
import { Stepper } from "../pages/stepper.js";
import { counted } from "../panel/words.js";
import { ROOT } from "./tree.js";
import { TreeList } from "./tree-list.js";

/** The analysis board's tree, with the buttons that step through it and those that change it. */
export class TreeCard {
  #names = html("p", { class: "quiet", id: "players", hidden: true });
  #list = new TreeList((node) => this.#moveTo(node));
  #stepper = new Stepper((at) => this.#moveTo(this.#line[at]));
  #variation = button("Variation", () => this.#nextVariation(), {
    title: "The next of the turns that were tried in this place",
  });
  #promote;
  #remove = button("Remove…", () => this.#place && this.#askToRemove(this.#place));
  /** @type {Place | null} */
  #place = null;
  /** @type {number[]} From the root, through the present node, to the end of its line. */
  #line = [];
  #go;
  #edit;

  /**
   * @param {(place: Place) => unknown} go Asked to show a place.
   * @param {(place: Place, action: string, fields?: object) => Promise<void>} edit
   * @param {(problem: unknown) => void} showError
   */
  constructor(go, edit, showError) {
    this.#go = go;
    this.#edit = edit;
    this.#promote = button("Promote", () => {
      // A second tap must wait for the tree that the first one makes.
      enable(this.#promote, false);
      return this.#place && edit(this.#place, "promote").catch(showError);
    });
    const remark = button("Remark…", () => this.#place && this.#askForRemark(this.#place));
    this.element = html(
      "div",
      { class: "card stack" },
      this.#names,
      this.#list.element,
      html("div", { class: "steps" }, remark, this.#promote, this.#remove),
    );
    this.stepper = html(
      "div",
      { class: "card row docked" },
      this.#stepper.element,
      this.#variation,
    );
  }

  /** @param {Place} place */
  show(place) {
    const { tree, node } = place;
    const path = tree.pathTo(node);
    const { black, white } = tree.view.names;
    this.#place = place;
    this.#line = [...path, ...tree.lineFrom(node).slice(1)];
    this.#names.hidden = !black && !white;
    this.#names.textContent = `${black ?? "Black"} against ${white ?? "White"}`;
    this.#list.show(tree, node);
    this.#stepper.show(path.length - 1, this.#line.length - 1);
    enable(this.#variation, tree.siblingsOf(node).length > 1);
    enable(this.#promote, !tree.isOnMainLine(node));
    enable(this.#remove, node !== ROOT);
  }

  /** @param {number} node */
  #moveTo(node) {
    if (this.#place) {
      this.#go({ tree: this.#place.tree, node });
    }
  }

  #nextVariation() {
    if (this.#place) {
      const { tree, node } = this.#place;
      const siblings = tree.siblingsOf(node);
      this.#moveTo(siblings[(siblings.indexOf(node) + 1) % siblings.length]);
    }
  }

  /** @param {Place} place */
  #askForRemark(place) {
    const { tree, node } = place;
    const field = html("textarea", { class: "prose", rows: 5, "aria-label": "Remark" });
    field.value = tree.view.nodes[node].remark;
    const title = `Remark on ${node === ROOT ? "the game" : turnName(tree, node)}`;
    openDialog({ title, confirm: "Keep" }, [field], () =>
      this.#edit(place, "remark", { text: field.value }),
    );
  }

  /** @param {Place} place */
  #askToRemove(place) {
    const { tree, node } = place;
    const rest = tree.sizeOf(node) - 1;
    const more = rest > 0 ? ` and the ${counted(rest, "turn")} after it` : "";
    const cost = `This removes ${tree.view.nodes[node].turn}${more}, with any remarks, for good.`;
    openDialog(
      { title: `Remove ${turnName(tree, node)}?`, confirm: "Remove" },
      [html("p", {}, cost)],
      () => this.#edit(place, "remove"),
    );
  }
}

/**
 * @param {Tree} tree
 * @param {number} node
 */
function turnName(tree, node) {
  return `turn ${tree.pathTo(node).length - 1}`;
}
