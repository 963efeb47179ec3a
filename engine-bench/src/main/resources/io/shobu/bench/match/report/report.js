// @ts-check
// The report's game viewer. It knows no rules: each turn says which stones move.

/**
 * The turn, the shoved stone's squares (from, and to unless it falls), score, depth and ms.
 * @typedef {[string, string, string, number, number]} Turn
 */

/**
 * @typedef {object} Game
 * @property {number} number
 * @property {string} black
 * @property {string} white
 * @property {"b" | "w" | ""} winner
 * @property {string} ending
 * @property {boolean} forfeit
 * @property {string} detail
 * @property {string} opening its name and turns, if it has any
 * @property {string} stones "b", "w" or "." for each square, at 16 × board + 4 × rank + file
 * @property {"b" | "w"} first the side that moves first
 * @property {Turn[]} turns
 */

const PAGE_SIZE = 12;
const RELOAD_MILLIS = 5000;
const IDLE_MILLIS = 30000;
const BOARD_PITCH = 4.6;
const RESULTS = { b: "Black", w: "White", "": "Draw" };

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const search = /** @type {HTMLInputElement} */ (byId("search"));
const filter = /** @type {HTMLSelectElement} */ (byId("filter"));
const slider = /** @type {HTMLInputElement} */ (byId("step"));

/** @type {Game[]} */
const games = JSON.parse(byId("games-data").textContent ?? "[]");

/** @type {[string, (game: Game) => boolean][]} */
const filters = [
  ["All results", () => true],
  ["Draws", (game) => !game.winner],
  ["Forfeits", (game) => game.forfeit],
];

let listed = games;
let page = 0;
let current = games[0];

/** @param {string} tag @param {...(string | Node)} content */
function html(tag, ...content) {
  const node = document.createElement(tag);
  node.append(...content);
  return node;
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
function draw(tag, attributes, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    node.setAttribute(name, String(value));
  }
  node.textContent = text;
  byId("drawing").append(node);
}

/** The two squares of text such as "0a1a2", or the one of "0a1". @param {string} text */
function squares(text) {
  /** @param {number} at */
  const square = (at) =>
    16 * Number(text[0]) + 4 * (Number(text[at + 1]) - 1) + "abcd".indexOf(text.charAt(at));
  return { from: square(1), to: text.length > 3 ? square(3) : undefined };
}

/** @param {number} square */
function centre(square) {
  const board = square >> 4;
  return {
    cx: (board % 2) * BOARD_PITCH + (square % 4) + 0.5,
    cy: (board < 2 ? BOARD_PITCH : 0) + 3.5 - ((square >> 2) % 4),
  };
}

/** @param {Game} game @param {number} step */
function stonesAfter(game, step) {
  const stones = [...game.stones];
  for (const [turn, shove] of game.turns.slice(0, step)) {
    for (const { from, to } of [shove, ...turn.split(":")].filter(Boolean).map(squares)) {
      if (to !== undefined) {
        stones[to] = stones[from] ?? ".";
      }
      stones[from] = ".";
    }
  }
  return stones;
}

function drawBoards() {
  byId("drawing").replaceChildren();
  draw("path", { class: "rope", d: `M0 ${2 + BOARD_PITCH / 2}h${4 + BOARD_PITCH}` });
  for (const board of [0, 1, 2, 3]) {
    const corner = centre(16 * board + 12);
    const [x, y] = [corner.cx - 0.5, corner.cy - 0.5];
    draw("rect", { class: board % 2 ? "light" : "dark", x, y, width: 4, height: 4, rx: 0.12 });
    for (const line of [0, 1, 2, 3]) {
      if (line > 0) {
        draw("path", { class: "ruling", d: `M${x + line} ${y}v4M${x} ${y + line}h4` });
      }
      draw("text", { x: x - 0.2, y: y + 3.6 - line }, String(line + 1));
      if (board < 2) {
        draw("text", { x: x + line + 0.5, y: y + 4.35 }, board + "abcd".charAt(line));
      } else {
        draw("text", { x: x + line + 0.5, y: y - 0.15 }, board + "abcd".charAt(line));
      }
    }
  }
}

/** @param {Turn} turn */
function drawTurn([turn, shove]) {
  if (shove && squares(shove).to === undefined) {
    draw("circle", { class: "gone", r: 0.44, ...centre(squares(shove).from) });
  }
  turn
    .split(":")
    .map(squares)
    .forEach(({ from, to = from }, half) => {
      const [start, end] = [centre(from), centre(to)];
      const [dx, dy] = [end.cx - start.cx, end.cy - start.cy];
      const reach = 1 - 0.42 / Math.hypot(dx, dy);
      const d = `M${start.cx} ${start.cy}l${dx * reach} ${dy * reach}`;
      draw("path", { class: half ? "aggressive" : "passive", d });
    });
}

/** @param {Game} game @param {number} step */
function describe(game, step) {
  const turn = game.turns[step - 1];
  if (!turn) {
    const mover = game.first === "b" ? "Black" : "White";
    return `The opening${game.opening && ` (${game.opening})`}, with ${mover} to move.`;
  }
  const [text, shove, score, depth, millis] = turn;
  const blackMoved = (step % 2 === 1) === (game.first === "b");
  const facts = [
    `${blackMoved ? game.black : game.white} played ${text}`,
    shove && (squares(shove).to === undefined ? "shoving a stone off" : "shoving a stone"),
    score && `score ${score}`,
    depth && `depth ${depth}`,
    `${millis} ms`,
  ];
  return `${facts.filter(Boolean).join(", ")}.`;
}

/** @param {number} wanted the number of turns to show played */
function showStep(wanted) {
  if (!current) {
    return;
  }
  const step = Math.max(0, Math.min(current.turns.length, wanted));
  slider.value = String(step);
  drawBoards();
  stonesAfter(current, step).forEach((stone, square) => {
    if (stone !== ".") {
      draw("circle", { class: stone, r: 0.36, ...centre(square) });
    }
  });
  const last = current.turns[step - 1];
  if (last) {
    drawTurn(last);
  }
  byId("comment").textContent = describe(current, step);
  const list = byId("turns");
  list.querySelectorAll("button").forEach((button, index) => {
    button.ariaCurrent = String(index === step);
    if (index === step) {
      list.scrollTop = button.offsetTop - list.clientHeight / 2;
    }
  });
}

/** @param {Game} game */
function showGame(game) {
  current = game;
  byId("caption").textContent = `Game ${game.number}: ${game.black} (Black) against ${game.white}`;
  byId("detail").textContent = `${game.detail}.`;
  const labels = game.turns.map(([turn], index) => `${String(index + 1).padStart(3)} ${turn}`);
  byId("turns").replaceChildren();
  ["    opening", ...labels].forEach((label, step) => {
    const button = html("button", label);
    button.addEventListener("click", () => showStep(step));
    byId("turns").append(html("li", button));
  });
  slider.max = String(game.turns.length);
  showStep(0);
  for (const row of byId("rows").querySelectorAll("tr")) {
    row.ariaCurrent = String(row.dataset["game"] === String(game.number));
  }
}

/** @param {Game} game */
function gameRow(game) {
  const ending = html(game.forfeit ? "b" : "span", game.ending);
  ending.classList.toggle("bad", game.forfeit);
  const cells = [
    html("button", String(game.number)),
    game.black,
    game.white,
    RESULTS[game.winner],
    ending,
    String(game.turns.length),
  ];
  const row = html("tr", ...cells.map((cell) => html("td", cell)));
  row.dataset["game"] = String(game.number);
  row.ariaCurrent = String(game === current);
  row.addEventListener("click", () => {
    history.replaceState(null, "", `#game-${game.number}`);
    showGame(game);
    byId("game").scrollIntoView({ block: "nearest" });
  });
  return row;
}

/** @param {number} wanted */
function showPage(wanted) {
  page = wanted;
  const start = page * PAGE_SIZE;
  const end = Math.min(listed.length, start + PAGE_SIZE);
  byId("rows").replaceChildren(...listed.slice(start, end).map(gameRow));
  byId("page").textContent = end ? `${start + 1}–${end} of ${listed.length}` : "No such games";
  byId("earlier").toggleAttribute("disabled", page === 0);
  byId("later").toggleAttribute("disabled", end === listed.length);
}

function findGames() {
  const text = search.value.trim().toLowerCase();
  const words = (/** @type {Game} */ game) =>
    [game.black, game.white, game.ending, game.opening].join("\n");
  const numbered = games.filter((game) => String(game.number) === text);
  listed = (
    numbered.length ? numbered : games.filter((game) => words(game).toLowerCase().includes(text))
  ).filter((game) => filters[filter.selectedIndex]?.[1](game));
  showPage(0);
}

/** Opens the game that the address names, as in report.html#game-12. */
function followLink() {
  const index = games.findIndex((game) => location.hash === `#game-${game.number}`);
  const game = games[Math.max(0, index)];
  if (!game) {
    return;
  }
  showGame(game);
  showPage(Math.floor(Math.max(0, listed.indexOf(game)) / PAGE_SIZE));
  if (index >= 0) {
    byId("game").scrollIntoView();
  }
}

/** Reloads the report of a run that goes on, but not under someone who is using the viewer. */
function keepFresh() {
  let lastUsed = 0;
  for (const use of ["click", "input", "keydown"]) {
    addEventListener(use, () => (lastUsed = Date.now()));
  }
  setInterval(() => Date.now() - lastUsed > IDLE_MILLIS && location.reload(), RELOAD_MILLIS);
  for (const time of byId("live").querySelectorAll("time")) {
    time.textContent = new Date(time.textContent ?? "").toLocaleString();
  }
}

for (const name of new Set(games.flatMap((game) => [game.black, game.white]))) {
  filters.push([
    `Lost by ${name}`,
    (game) => ({ b: game.white, w: game.black, "": "" })[game.winner] === name,
  ]);
}
filter.append(...filters.map(([label]) => new Option(label)));
filter.addEventListener("change", findGames);
search.addEventListener("input", findGames);
slider.addEventListener("input", () => showStep(slider.valueAsNumber));
byId("earlier").addEventListener("click", () => showPage(page - 1));
byId("later").addEventListener("click", () => showPage(page + 1));
byId("back").addEventListener("click", () => showStep(slider.valueAsNumber - 1));
byId("forward").addEventListener("click", () => showStep(slider.valueAsNumber + 1));
addEventListener("hashchange", followLink);
addEventListener("keydown", (event) => {
  const change = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const typing = event.target instanceof Element && event.target.matches("input, select, .scroll");
  if (change && !typing && !event.altKey && !event.metaKey) {
    showStep(slider.valueAsNumber + change);
  }
});
byId("viewer").hidden = games.length === 0;
followLink();
if (document.getElementById("live")) {
  keepFresh();
}
