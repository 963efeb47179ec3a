/** Lets the player pick one game of a file that holds several. */

/**
 * @typedef {object} Heading
 * @property {{black: string | null, white: string | null}} names
 * @property {string | null} event
 * @property {number} length
 * @property {string} result
 *
 * @typedef {{heading: Heading | null, error: string | null}} Entry A game, or why it is bad.
 */
import { openDialog } from "./dialog.js";
import { html } from "./dom.js";
import { counted, sentence } from "./panel/words.js";

/**
 * @param {string} name The file's.
 * @param {Entry[]} games At least one is good.
 * @param {(number: number) => Promise<unknown>} open Given the game's number, from 1.
 */
export function pickGame(name, games, open) {
  const firstGood = games.findIndex(({ heading }) => heading);
  const choices = games.map((game, i) =>
    html(
      "label",
      {},
      html("input", {
        type: "radio",
        name: "game",
        value: i + 1,
        checked: i === firstGood,
        disabled: !game.heading,
      }),
      html("span", {}, ...describe(game, i + 1)),
    ),
  );
  const list = html(
    "fieldset",
    {},
    html("legend", { class: "quiet" }, `${name} holds ${counted(games.length, "game")}`),
    html("div", { class: "collection" }, ...choices),
  );
  openDialog({ title: "Pick a game", confirm: "Open" }, [list], (form) =>
    open(Number(form.get("game"))),
  );
}

/**
 * @param {Entry} game
 * @param {number} number
 */
function describe({ heading, error }, number) {
  const [title, details] = heading
    ? [
        `${heading.names.black ?? "Black"} against ${heading.names.white ?? "White"}`,
        [heading.event, counted(heading.length, "turn"), heading.result]
          .filter(Boolean)
          .join(" · "),
      ]
    : ["A game that cannot be read", sentence(error)];
  return [`${number}. ${title}`, html("span", { class: "quiet" }, details)];
}
