/** @import { Message } from "../panel/prompt.js" */
/** @import { Scene, Side } from "../types.js" */
/** @import { Place } from "./types.js" */
import { fetchScene, request } from "../api.js";
import { textOf } from "../board/geometry.js";
import { Latest } from "../latest.js";
import { GamePanel } from "../panel/game-panel.js";
import { capital, outcomeInWords } from "../panel/words.js";
import { tabRecord } from "../storage.js";
import { EngineCard } from "./engine-card.js";
import { Tree } from "./tree.js";
import { TreeCard } from "./tree-card.js";
import { fetchTree } from "./tree-opening.js";

/** @type {ReturnType<typeof tabRecord<{turns: string[], seat: Side}>>} */
const keptPlace = tabRecord("analysis.place", 1);

/** Keeps the boards, the tree and the engine at one place, and has the server change the tree. */
export class AnalysisBoard {
  panel = new GamePanel("analysis", (turn) => this.#play([textOf(turn)], 1));
  engine = new EngineCard(this.panel.board, (line, count) =>
    this.#play(line, count).catch(this.panel.showError),
  );
  card = new TreeCard(
    (place) => this.show(place).catch(this.panel.showError),
    (place, action, fields) => this.#edit(place, action, fields),
    this.panel.showError,
  );
  /** @type {(Place & {scene: Scene}) | null} */
  shown = null;
  /** @type {Side} */
  seat = keptPlace.get()?.seat ?? "black";

  /** The way to the place. Unlike a node's index, it outlasts a change to the tree. */
  #turns = keptPlace.get()?.turns ?? [];
  /** Set until the engine has been asked about what is shown, and again if that fails. */
  #stale = true;
  /** How many changes of the place or the tree are on their way. */
  #pending = 0;
  #latest = new Latest();
  #signal;

  /** @param {AbortSignal} signal Aborted when the page closes. */
  constructor(signal) {
    this.#signal = signal;
    signal.addEventListener("abort", () => this.stop());
  }

  /** Lets the engine rest, and drops what is on its way. */
  stop() {
    this.#latest.begin();
    this.engine.stop();
  }

  /** @param {Place} place */
  async show({ tree, node }) {
    const isLatest = this.#latest.begin();
    const game = tree.gameTo(node);
    this.#pending++;
    this.engine.stop();
    this.card.show({ tree, node });
    try {
      const scene = await fetchScene(game.start, game.turns);
      if (isLatest()) {
        [this.shown, this.#turns, this.#stale] = [{ tree, node, scene }, game.turns, false];
        keptPlace.set({ turns: game.turns, seat: this.seat });
        const perspective = { viewer: scene.toMove, personal: false };
        await this.panel.show(scene, {
          seat: this.seat,
          perspective,
          message: outcomeMessage(scene),
        });
      }
      if (isLatest() && !this.#signal.aborted) {
        this.engine.watch(game, scene).catch((error) => {
          this.#stale ||= isLatest();
          this.panel.showError(error);
        });
      }
    } catch (error) {
      if (isLatest() && this.shown) {
        this.#stale = true;
        this.card.show(this.shown);
      }
      throw error;
    } finally {
      this.#pending--;
    }
  }

  /** @returns {Promise<Tree | null>} The server's tree, unless the player has acted meanwhile. */
  async poll() {
    const before = this.shown;
    const tree = await fetchTree();
    return this.shown === before && this.#pending === 0 ? tree : null;
  }

  /** @param {Tree} tree Shown if it is news, as near to the last place as it goes. */
  async catchUp(tree) {
    if (this.#stale || JSON.stringify(tree.view) !== JSON.stringify(this.shown?.tree.view)) {
      await this.show({ tree, node: tree.follow(this.#turns).node });
    }
  }

  /**
   * Plays the first turns of a line. If they are new, the whole line joins the tree.
   *
   * @param {string[]} line
   * @param {number} count
   */
  async #play(line, count) {
    const { shown } = this;
    if (shown) {
      const { node, whole } = shown.tree.follow(line.slice(0, count), shown.node);
      await (whole
        ? this.show({ tree: shown.tree, node })
        : this.#edit(shown, "add", { turns: line }, line.length - count));
    }
  }

  /**
   * @param {Place} place
   * @param {string} action
   * @param {object} [fields]
   * @param {number} [back] How many turns to stop short of the node that the server names.
   */
  async #edit({ tree: { view }, node }, action, fields = {}, back = 0) {
    const isLatest = this.#latest.begin();
    this.#pending++;
    this.#stale = true;
    this.engine.stop();
    try {
      const edited = await request(`analysis/tree/${action}`, {
        revision: view.revision,
        node,
        ...fields,
      });
      const tree = new Tree(edited.tree);
      await (isLatest() && this.show({ tree, node: tree.pathTo(edited.node).reverse()[back] }));
    } catch (error) {
      // The boards must give a refused turn back. If this fails too, the next poll does it.
      await fetchTree()
        .then((tree) => (isLatest() ? this.catchUp(tree) : undefined))
        .catch(() => {});
      throw error;
    } finally {
      this.#pending--;
    }
  }
}

/**
 * @param {Scene} scene
 * @returns {Message | undefined}
 */
function outcomeMessage({ outcome, toMove }) {
  if (!outcome) {
    return undefined;
  }
  return {
    eyebrow: "Analysis",
    title: outcome.winner ? `${capital(outcome.winner)} wins` : "A draw",
    text: outcomeInWords(outcome, { viewer: toMove, personal: false }),
  };
}
