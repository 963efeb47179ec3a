/** @import { GameView } from "./types.js" */
import { request } from "./api.js";

/** Keeps the page in step with a game that the server holds, and asks for the rival's replies. */
export class RemoteGame {
  /** @type {GameView | null} */
  view = null;

  #name;
  #afterShowing;
  /** @type {((view: GameView) => Promise<void>) | null} */
  #show = null;
  /** @type {(error: unknown) => void} */
  #showError = () => {};
  #showing = Promise.resolve();
  #acting = false;
  #awaitingReply = false;

  /**
   * @param {string} name
   * @param {(view: GameView) => void} [afterShowing] Called once a view's animations are over.
   */
  constructor(name, afterShowing = () => {}) {
    this.#name = name;
    this.#afterShowing = afterShowing;
  }

  /**
   * Shows each new view until the signal ends it. The rival replies only
   * while someone watches.
   *
   * @param {(view: GameView) => Promise<void>} show
   * @param {(error: unknown) => void} showError Told if the rival's reply fails.
   * @param {AbortSignal} signal
   */
  watch(show, showError, signal) {
    this.#show = show;
    this.#showError = showError;
    signal.addEventListener("abort", () => (this.#show = null));
    void this.redraw();
  }

  /** Picks up what another tab did, or what happened while the server was away. */
  async refresh() {
    const before = this.view;
    /** @type {GameView} */
    const view = await request(this.#name);
    if (this.view === before && !this.#acting && differs(view, before)) {
      await this.#accept(view);
    } else {
      void this.#showing.then(() => this.#askForReply());
    }
  }

  /**
   * Changes the game. The server refuses if it is no longer the game that this page last saw.
   *
   * @param {string} action
   * @param {object} [details]
   */
  async act(action, details = {}) {
    if (this.#acting || !this.view) {
      return;
    }
    this.#acting = true;
    let view;
    try {
      view = await this.ask(action, details);
    } catch (error) {
      view = await request(this.#name).catch(() => this.view);
      throw error;
    } finally {
      this.#acting = false;
      await this.#accept(view);
    }
  }

  /**
   * @param {string} action
   * @param {object} [details]
   */
  ask(action, details = {}) {
    return request(`${this.#name}/${action}`, { revision: this.view?.revision, ...details });
  }

  /** Shows the present view again. */
  redraw() {
    const view = this.view;
    if (view) {
      this.#showing = Promise.resolve(this.#show?.(view))
        .catch(this.#showError)
        .then(() => {
          if (view === this.view) {
            this.#afterShowing(view);
            void this.#askForReply();
          }
        });
    }
    return this.#showing;
  }

  /** @param {GameView} view */
  #accept(view) {
    this.view = view;
    return this.redraw();
  }

  /** If the request fails, or the game changes meanwhile, the next refresh asks again. */
  async #askForReply() {
    const before = this.view;
    if (!before?.rivalToMove || !this.#show || this.#awaitingReply) {
      return;
    }
    this.#awaitingReply = true;
    try {
      const view = await this.ask("reply");
      if (this.view === before) {
        void this.#accept(view);
      }
    } catch (error) {
      this.#showError(error);
    } finally {
      this.#awaitingReply = false;
    }
  }
}

/**
 * A server that came back with another data folder may repeat a revision.
 *
 * @param {GameView} view
 * @param {GameView | null} before
 */
function differs(view, before) {
  return JSON.stringify(view) !== JSON.stringify(before);
}
