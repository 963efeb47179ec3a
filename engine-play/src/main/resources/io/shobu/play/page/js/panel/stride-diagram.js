/** @import { Facts, Side } from "../types.js" */
import { html, svg } from "../dom.js";
import { direction } from "./words.js";

const STEPS = [-1, 0, 1];
const HEADINGS = STEPS.flatMap((y) => STEPS.map((x) => ({ x, y }))).filter(({ x, y }) => x || y);

/**
 * Draws the sixteen directions and lengths as a star of dots, with the open ones filled in.
 *
 * @param {Facts["open"][number]["strides"]} strides
 * @param {Side} seat
 * @param {string} caption
 */
export function strideDiagram(strides, seat, caption) {
  const turned = seat === "black" ? 1 : -1;
  const open = strides.map(({ files, ranks }) => ({ x: files * turned, y: -ranks * turned }));
  const spoken = open.map(({ x, y }) => `${direction(x, y)} ${Math.max(Math.abs(x), Math.abs(y))}`);
  const dots = [1, 2].flatMap((length) =>
    HEADINGS.map(({ x, y }) => svg("circle", { cx: x * length, cy: y * length, r: 0.2 })),
  );
  const picture = svg(
    "svg",
    { viewBox: "-2.5 -2.5 5 5", role: "img", "aria-label": spoken.join(", ") || "none" },
    ...dots,
    ...open.map(({ x, y }) => svg("line", { x1: 0, y1: 0, x2: x, y2: y })),
    ...open.map(({ x, y }) => svg("circle", { class: "open", cx: x, cy: y, r: 0.3 })),
  );
  return html("figure", { class: "diagram" }, picture, html("figcaption", {}, caption));
}
