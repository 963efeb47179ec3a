/** Puts the coach's facts into words and pictures, a section for each habit of a good player. */

/** @import { Side } from "../types.js" */
/** @import { SideFacts } from "./coach-facts.js" */
/** @import { Perspective } from "./words.js" */
import { boardOf, colourOf, opponentOf } from "../board/geometry.js";
import { html } from "../dom.js";
import { strideDiagram } from "./stride-diagram.js";
import { capital, listed, nameOf, whose } from "./words.js";

/** More stones than this are counted, not named; their badges show which they are. */
const MOST_NAMED = 2;

export const HOW_TO_ASK = "Point at a marked stone, or hold a finger on it, to see how.";

/**
 * @param {SideFacts[]} sides The viewer first.
 * @param {Perspective} perspective
 * @param {Side} seat
 */
export function sections(sides, perspective, seat) {
  return [
    section("Open passive slides", openSlides(sides, perspective, seat)),
    section("Shoves", ...shoves(sides, perspective)),
    section("Stones left", ...stonesLeft(sides, perspective)),
    section("Pressure", ...pressure(sides, perspective)),
  ];
}

/**
 * @param {string} title
 * @param {...Node} content
 */
function section(title, ...content) {
  return html("section", {}, html("h3", { class: "eyebrow" }, title), ...content);
}

/**
 * @param {SideFacts[]} sides
 * @param {Perspective} perspective
 * @param {Side} seat
 */
function openSlides(sides, perspective, seat) {
  const diagrams = sides.flatMap(({ side, own, facts }) =>
    facts.open.map(({ board, strides }) => {
      const owner = capital(whose(perspective, side).replace(/^(the|your) /, ""));
      const figure = strideDiagram(strides, seat, `${owner} ${colourOf(board)}`);
      figure.classList.toggle("own", own);
      return figure;
    }),
  );
  return html("div", { class: "diagrams" }, ...diagrams);
}

/**
 * @param {SideFacts[]} sides
 * @param {Perspective} perspective
 */
function shoves(sides, perspective) {
  const lines = sides.flatMap((one) => threatLines(one, perspective));
  if (sides.some(({ facts }) => facts.threats.length > 0)) {
    lines.push(html("p", { class: "quiet" }, HOW_TO_ASK));
  } else if (lines.length === 0) {
    lines.push(html("p", {}, "No stone can be shoved off."));
  }
  const safe = places(sides.flatMap(({ facts }) => facts.blocks));
  if (safe.length > 0) {
    const which = safe.length === 1 ? `The stone on ${safe[0]} is` : `${safe.length} stones are`;
    lines.push(html("p", { "data-badge": "safe" }, `${which} safe behind a block.`));
  }
  return lines;
}

/**
 * @param {SideFacts} attacked
 * @param {Perspective} perspective
 */
function threatLines({ side, own, facts, thisTurn }, perspective) {
  const attacker = nameOf(perspective, opponentOf(side));
  const badge = own ? "danger" : "prey";
  const stones = places(facts.threats);
  if (!thisTurn) {
    return threatLine(badge, `${capital(attacker)} can`, stones);
  }
  const now = places(thisTurn);
  const later = stones.filter((stone) => !now.includes(stone));
  return [
    ...(now.length > 0
      ? threatLine(badge, `This turn, ${attacker} can`, now)
      : [html("p", {}, "This turn can shove no stone off.")]),
    ...threatLine("later", `On a later turn, ${attacker} could`, later),
  ];
}

/**
 * @param {string} badge
 * @param {string} whoCan
 * @param {string[]} stones
 * @returns {HTMLElement[]} None if there are no stones.
 */
function threatLine(badge, whoCan, stones) {
  const which = stones.length > MOST_NAMED ? `any of ${stones.length} stones` : stones.join(" or ");
  const text = `${whoCan} shove off ${which}.`;
  return stones.length > 0 ? [html("p", { "data-badge": badge }, text)] : [];
}

/** @param {{stone: string}[]} facts */
function places(facts) {
  const stones = [...new Set(facts.map(({ stone }) => stone))].sort();
  return stones.map((stone) => `${stone.slice(1)} of board ${boardOf(stone)}`);
}

/**
 * @param {SideFacts[]} sides
 * @param {Perspective} perspective
 */
function stonesLeft(sides, perspective) {
  const lines = sides.flatMap(({ side, own, facts }) =>
    ["alarm", "warning"].flatMap((level) => {
      const boards = [0, 1, 2, 3].filter((board) => facts.boards[board].alert === level);
      const name = nameOf(perspective, side);
      const left = level === "alarm" ? "one stone" : "two stones";
      const text = `${name} ${name === "you" ? "are" : "is"} down to ${left} on ${named(boards)}.`;
      return boards.length > 0 ? [html("p", { class: own && level }, capital(text))] : [];
    }),
  );
  return lines.length > 0
    ? lines
    : [html("p", {}, "Both sides have three or more on every board.")];
}

/**
 * @param {SideFacts[]} sides
 * @param {Perspective} perspective
 */
function pressure([me, opponent], perspective) {
  const { dark, light } = me.facts.fed;
  const recent = dark + light === 1 ? "passive slide" : `${dark + light} passive slides`;
  const colours =
    dark && light
      ? `dark boards ${times(dark)} and light ${times(light)}`
      : `the ${dark ? "dark" : "light"} boards`;
  const fed =
    dark + light === 0
      ? "A passive slide feeds an attack on the other colour."
      : `${whose(perspective, me.side)} last ${recent} fed ${colours}.`;
  const { weakest } = opponent.facts;
  const needed = new Set(weakest.map((board) => colourOf(board + 1)));
  const advice =
    needed.size === 1
      ? `: feed ${weakest.length === 1 ? "it" : "them"} from the ${[...needed]} home board`
      : "";
  const weak =
    weakest.length === 4
      ? `${nameOf(perspective, opponent.side)} has no weakest board.`
      : `${nameOf(perspective, opponent.side)} is weakest on ${named(weakest)}${advice}.`;
  return [html("p", {}, `${capital(fed)} ${capital(weak)}`)];
}

/** @param {number} count */
const times = (count) => ["once", "twice"][count - 1] ?? `${count} times`;

/** @param {number[]} boards */
const named = (boards) => `board${boards.length === 1 ? "" : "s"} ${listed(boards.map(String))}`;
