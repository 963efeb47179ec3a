/** @import { Reviewed } from "./types.js" */
import { svg } from "../dom.js";
import { blackShare, VERDICTS } from "./verdicts.js";

const WIDTH = 340;
const HEIGHT = 92;
/** Keeps a dot at the very edge whole. */
const MARGIN = 6;

/** The chance of winning over a game: Black's share from below, White's from above. */
export class Graph {
  element = svg("svg", {
    class: "graph",
    viewBox: `${-MARGIN} ${-MARGIN} ${WIDTH + 2 * MARGIN} ${HEIGHT + 2 * MARGIN}`,
    role: "img",
    "aria-label": "The chance of winning after each turn. The list of turns gives the same.",
  });
  #length = 0;

  /** @param {(at: number) => unknown} go Asked to show this turn. */
  constructor(go) {
    this.element.addEventListener("click", ({ clientX }) => {
      const box = this.element.getBoundingClientRect();
      const x = ((clientX - box.left) / box.width) * (WIDTH + 2 * MARGIN) - MARGIN;
      go(Math.round(Math.min(1, Math.max(0, x / WIDTH)) * this.#length));
    });
  }

  /**
   * @param {Reviewed[]} turns Those reviewed so far.
   * @param {number} length Of the whole game.
   * @param {number} at The turn that is shown.
   */
  show(turns, length, at) {
    this.#length = length;
    const x = (/** @type {number} */ turn) => (WIDTH * turn) / Math.max(1, length);
    const points = turns.flatMap(({ before, after, side }, i) =>
      (i === 0 ? [before, after] : [after]).map((odds) => blackShare(odds, side)),
    );
    const y = (/** @type {number} */ turn) => HEIGHT * (1 - points[turn]);
    const curve = points.map((_, turn) => `${x(turn)} ${y(turn)}`).join("L");
    const fillTo = (/** @type {number} */ edge) => curve && `M${curve}V${edge}H0z`;
    const dots = turns.flatMap(({ better, verdict }, i) => {
      const place = { cx: x(i + 1), cy: y(i + 1), r: 4.5 };
      return better ? [svg("circle", { ...place, "data-tone": VERDICTS[verdict].tone })] : [];
    });
    this.element.replaceChildren(
      svg("rect", { class: "unknown", width: WIDTH, height: HEIGHT }),
      svg("path", { class: "white", d: fillTo(0) }),
      svg("path", { class: "black", d: fillTo(HEIGHT) }),
      svg("path", { class: "level", d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
      svg("rect", { class: "frame", width: WIDTH, height: HEIGHT }),
      svg("path", { class: "cursor", d: `M${x(at)} -4V${HEIGHT + 4}` }),
      ...dots,
    );
  }
}
