/** Sorts the server's facts for the coach's card and its marks. */

/** @import { Facts, Scene, Side } from "../types.js" */
/** @import { Badge } from "../board/board.js" */
import { request } from "../api.js";
import { opponentOf } from "../board/geometry.js";

/**
 * @typedef {object} SideFacts
 * @property {Side} side
 * @property {boolean} own Whether the coach advises this side.
 * @property {Facts} facts
 * @property {Facts["threats"]} [thisTurn] In mid-turn, for the side that is attacked: those of its
 *   threats that can complete the turn. The others would take a later one.
 */

/**
 * @param {Scene} scene
 * @param {Side} viewer
 * @returns {SideFacts[]} The viewer first.
 */
export function factsOf({ coach }, viewer) {
  return [viewer, opponentOf(viewer)].map((side) => ({
    side,
    own: side === viewer,
    facts: coach[side],
  }));
}

/**
 * The facts that hold in mid-turn. The count of earlier passive slides stays.
 *
 * @param {Scene} scene
 * @param {Side} viewer
 * @param {string} passive
 * @returns {Promise<SideFacts[]>}
 */
export async function factsAfterPassive(scene, viewer, passive) {
  /** @type {Scene["coach"]} */
  const halfway = await request("coach", { position: scene.position, passive });
  const attacks = scene.legal
    .filter((turn) => turn.passive === passive)
    .map((turn) => turn.aggressive);
  return factsOf(scene, viewer).map(({ side, own, facts: { fed } }) => ({
    side,
    own,
    facts: { ...halfway[side], fed },
    thisTurn:
      side === scene.toMove
        ? undefined
        : halfway[side].threats.filter(({ attack }) => attacks.includes(attack)),
  }));
}

/**
 * How a stone could be shoved off: in this turn if it can be, and otherwise in any.
 *
 * @param {string | undefined} square
 * @param {SideFacts[]} sides
 */
export function threatsOn(square, sides) {
  const now = sides.flatMap(({ thisTurn = [] }) => thisTurn).filter(on(square));
  return now.length > 0 ? now : sides.flatMap(({ facts }) => facts.threats).filter(on(square));
}

/**
 * @param {string} square
 * @param {SideFacts[]} sides
 * @returns {Badge | undefined}
 */
export function badgeOf(square, sides) {
  const threatened = sides.find(({ facts }) => facts.threats.some(on(square)));
  if (!threatened) {
    return sides.some(({ facts }) => facts.blocks.some(on(square))) ? "safe" : undefined;
  }
  if (threatened.thisTurn && !threatened.thisTurn.some(on(square))) {
    return "later";
  }
  return threatened.own ? "danger" : "prey";
}

/** @param {string | undefined} square */
function on(square) {
  return (/** @type {{stone: string}} */ { stone }) => stone === square;
}
