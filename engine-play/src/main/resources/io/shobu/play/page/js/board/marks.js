/** Draws slides and shoves as SVG, one unit to a square. */

/** @import { Shove, Side, Turn } from "../types.js" */
/** @import { Point } from "./geometry.js" */
import { svg } from "../dom.js";
import { endOf, pointOf, startOf, strideOf } from "./geometry.js";

/**
 * @typedef {object} Mark
 * @property {string} slide
 * @property {Shove | null} [shove]
 * @property {boolean} [passive] Drawn dotted.
 * @property {boolean} [played] Its stone is at the arrow's head, not at its tail.
 * @property {boolean} [faint]
 */

const STONE_RADIUS = 0.36;
const BARB = 0.17;

/**
 * @param {Turn} turn
 * @param {boolean} played
 * @returns {Mark[]}
 */
export function marksOf(turn, played) {
  return [
    { slide: turn.passive, passive: true, played },
    { slide: turn.aggressive, shove: turn.shove, played },
  ];
}

/**
 * @param {Mark} mark
 * @param {string} layer Names the colour.
 * @param {Side} seat
 */
export function drawMark(mark, layer, seat) {
  const step = strideOf(mark.slide, seat);
  const from = centre(startOf(mark.slide), seat);
  const to = centre(endOf(mark.slide), seat);
  const size = Math.hypot(step.x, step.y);
  const heading = { x: step.x / size, y: step.y / size };
  const tail = along(from, heading, mark.played ? -0.1 : STONE_RADIUS - 0.1);
  const head = along(to, heading, mark.played ? -STONE_RADIUS - 0.06 : 0.05);
  const arrow = outlined(`mark ${layer}${mark.passive ? " passive" : ""}`, [
    ["shaft", `M${tail.x} ${tail.y}L${head.x} ${head.y}`],
    ["head", chevron(head, heading)],
  ]);
  const group = svg("g", { class: mark.faint && "mark faint", "data-slide": mark.slide }, arrow);
  if (mark.shove && !mark.shove.to) {
    group.append(outlined("mark shove off", [["cross", cross(along(to, step, 0.52))]]));
  } else if (mark.shove?.to && !mark.played) {
    group.append(outlined("mark shove", [["ghost", ring(centre(mark.shove.to, seat))]]));
  }
  return group;
}

/**
 * Each path is drawn over a wider one, so that it shows on both woods and on both stones.
 *
 * @param {string} classes
 * @param {[string, string][]} paths
 */
function outlined(classes, paths) {
  const strokes = ["halo", "line"].flatMap((stroke) =>
    paths.map(([part, d]) => svg("path", { class: `${stroke} ${part}`, d })),
  );
  return svg("g", { class: classes }, ...strokes);
}

/**
 * @param {Point} tip
 * @param {Point} heading
 */
function chevron(tip, heading) {
  const base = along(tip, heading, -BARB);
  const across = { x: -heading.y, y: heading.x };
  const [left, right] = [along(base, across, BARB * 0.85), along(base, across, -BARB * 0.85)];
  return `M${left.x} ${left.y}L${tip.x} ${tip.y}L${right.x} ${right.y}`;
}

/** @param {Point} point */
const cross = ({ x, y }) => `M${x - 0.11} ${y - 0.11}l.22 .22m0 -.22l-.22 .22`;

/** @param {Point} point */
const ring = ({ x, y }) => `M${x - 0.305} ${y}a.305 .305 0 0 0 .61 0a.305 .305 0 0 0 -.61 0`;

/**
 * @param {Point} point
 * @param {Point} heading
 * @param {number} distance
 */
function along(point, heading, distance) {
  return { x: point.x + heading.x * distance, y: point.y + heading.y * distance };
}

/**
 * @param {string} square
 * @param {Side} seat
 */
function centre(square, seat) {
  const { x, y } = pointOf(square, seat);
  return { x: x + 0.5, y: y + 0.5 };
}
