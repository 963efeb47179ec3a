/** Puts the coach's facts into words and pictures, a section for each habit of a good player. */

/** @import { Facts, Side } from "../types.js" */
/** @import { Voice } from "./words.js" */
import { boardOf, colourOf, opponentOf } from "../board/geometry.js";
import { html } from "../dom.js";
import { rose } from "./rose.js";
import { capital, listed, nameOf, whose } from "./words.js";

/** @typedef {{side: Side, own: boolean, facts: Facts}} Player */

/** More stones than this are counted, not named; their badges show which they are. */
const MOST_NAMED = 2;

/**
 * @param {Player[]} players The viewer first.
 * @param {Voice} voice
 * @param {Side} seat
 */
export function sections(players, voice, seat) {
  return [
    section("Open passive slides", openSlides(players, voice, seat)),
    section("Shoves next turn", ...shoves(players, voice)),
    section("Stones left", ...stonesLeft(players, voice)),
    section("Pressure", ...pressure(players, voice)),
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
 * @param {Player[]} players
 * @param {Voice} voice
 * @param {Side} seat
 */
function openSlides(players, voice, seat) {
  const roses = players.flatMap(({ side, own, facts }) =>
    facts.open.map(({ board, strides }) => {
      const owner = capital(whose(voice, side).replace("the ", ""));
      const figure = rose(strides, seat, `${owner} ${colourOf(board)}`);
      figure.classList.toggle("own", own);
      return figure;
    }),
  );
  return html("div", { class: "roses" }, ...roses);
}

/**
 * @param {Player[]} players
 * @param {Voice} voice
 */
function shoves(players, voice) {
  const lines = players
    .filter(({ facts }) => facts.threats.length > 0)
    .map(({ side, own, facts }) => {
      const stones = places(facts.threats);
      const which =
        stones.length > MOST_NAMED ? `any of ${stones.length} stones` : stones.join(" or ");
      const text = `${nameOf(voice, opponentOf(side))} can shove off ${which}.`;
      return html("p", { "data-badge": own ? "danger" : "prey" }, capital(text));
    });
  if (lines.length === 0) {
    lines.push(html("p", {}, "No stone can be shoved off."));
  }
  const safe = places(players.flatMap(({ facts }) => facts.blocks));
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
 * @param {Player[]} players
 * @param {Voice} voice
 */
function stonesLeft(players, voice) {
  const lines = players.flatMap(({ side, own, facts }) =>
    ["alarm", "warning"].flatMap((level) => {
      const boards = [0, 1, 2, 3].filter((board) => facts.boards[board].alert === level);
      const name = nameOf(voice, side);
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
 * @param {Player[]} players
 * @param {Voice} voice
 */
function pressure([me, rival], voice) {
  const { dark, light } = me.facts.fed;
  const recent = dark + light === 1 ? "passive slide" : `${dark + light} passive slides`;
  const colours =
    dark && light
      ? `dark boards ${times(dark)} and light ${times(light)}`
      : `the ${dark ? "dark" : "light"} boards`;
  const fed =
    dark + light === 0
      ? "A passive slide feeds an attack on the other colour."
      : `${whose(voice, me.side)} last ${recent} fed ${colours}.`;
  const { weakest } = rival.facts;
  const needed = new Set(weakest.map((board) => colourOf(board + 1)));
  const advice =
    needed.size === 1
      ? `: feed ${weakest.length === 1 ? "it" : "them"} from the ${[...needed]} home board`
      : "";
  const weak =
    weakest.length === 4
      ? `${nameOf(voice, rival.side)} has no weakest board.`
      : `${nameOf(voice, rival.side)} is weakest on ${named(weakest)}${advice}.`;
  return [html("p", {}, `${capital(fed)} ${capital(weak)}`)];
}

/** @param {number} count */
const times = (count) => ["once", "twice"][count - 1] ?? `${count} times`;

/** @param {number[]} boards */
const named = (boards) => `board${boards.length === 1 ? "" : "s"} ${listed(boards.map(String))}`;
