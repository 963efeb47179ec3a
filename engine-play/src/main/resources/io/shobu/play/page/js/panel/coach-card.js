/** Puts the coach's facts into words and pictures, a section for each habit of a good player. */

/** @import { Facts, Side } from "../types.js" */
/** @import { Perspective } from "./words.js" */
import { boardOf, colourOf, opponentOf } from "../board/geometry.js";
import { html } from "../dom.js";
import { strideDiagram } from "./stride-diagram.js";
import { capital, listed, nameOf, whose } from "./words.js";

/** @typedef {{side: Side, own: boolean, facts: Facts}} SideFacts */

/** More stones than this are counted, not named; their badges show which they are. */
const MOST_NAMED = 2;

/**
 * @param {SideFacts[]} sides The viewer first.
 * @param {Perspective} perspective
 * @param {Side} seat
 */
export function sections(sides, perspective, seat) {
  return [
    section("Open passive slides", openSlides(sides, perspective, seat)),
    section("Shoves next turn", ...shoves(sides, perspective)),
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
      const owner = capital(whose(perspective, side).replace("the ", ""));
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
  const lines = sides
    .filter(({ facts }) => facts.threats.length > 0)
    .map(({ side, own, facts }) => {
      const stones = places(facts.threats);
      const which =
        stones.length > MOST_NAMED ? `any of ${stones.length} stones` : stones.join(" or ");
      const text = `${nameOf(perspective, opponentOf(side))} can shove off ${which}.`;
      return html("p", { "data-badge": own ? "danger" : "prey" }, capital(text));
    });
  if (lines.length === 0) {
    lines.push(html("p", {}, "No stone can be shoved off."));
  } else {
    lines.push(html("p", { class: "quiet" }, "Point at a marked stone, or tap it, to see how."));
  }
  const safe = places(sides.flatMap(({ facts }) => facts.blocks));
  if (safe.length > 0) {
    const which = safe.length === 1 ? `The stone on ${safe[0]} is` : `${safe.length} stones are`;
    lines.push(html("p", { "data-badge": "safe" }, `${which} safe behind a block.`));
  }
  return lines;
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
