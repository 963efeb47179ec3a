/** The navigation, the score, and the poll that notices other tabs and a server gone away. */

/** @import { GameView } from "./types.js" */
import { showNotice } from "./banners.js";
import { byId, html, motion } from "./dom.js";
import { gamesPage } from "./pages/games.js";
import { lessonPage } from "./pages/lesson.js";
import { practicePage } from "./pages/practice.js";
import { streakPage } from "./pages/streak.js";
import { analysisPage } from "./study/analysis.js";
import { betweenStreakGames } from "./study/lock.js";
import { puzzlesPage } from "./study/puzzles.js";
import { reviewPage } from "./study/review.js";
import { RemoteGame } from "./remote-game.js";

/**
 * @typedef {object} Context What a page is given when it opens.
 * @property {RemoteGame} streak Its view says whether a streak game is in progress.
 * @property {AbortSignal} signal Aborted when the page closes.
 *
 * @typedef {object} Page
 * @property {HTMLElement} element
 * @property {() => Promise<void>} [refresh] Called on opening, and then on every poll.
 */

const POLL_MS = 2000;

/** @type {{hash: string, label: string, open: (context: Context) => Page}[]} */
const PAGES = [
  { hash: "#streak", label: "Play", open: streakPage },
  { hash: "#practice", label: "Practice", open: practicePage },
  { hash: "#puzzles", label: "Puzzles", open: betweenStreakGames(puzzlesPage) },
  { hash: "#review", label: "Review", open: betweenStreakGames(reviewPage) },
  { hash: "#analysis", label: "Analyse", open: betweenStreakGames(analysisPage) },
  { hash: "#games", label: "Games", open: gamesPage },
  { hash: "#learn", label: "Learn", open: lessonPage },
];

const streak = new RemoteGame("streak", showScore);
let closing = new AbortController();
/** @type {Page} */
let page;

function navigate() {
  const entry = PAGES.find(({ hash }) => hash === location.hash) ?? PAGES[0];
  closing.abort();
  closing = new AbortController();
  page = entry.open({ streak, signal: closing.signal });
  byId("page").replaceChildren(page.element);
  scrollTo(0, 0);
  document.title = `${entry.label} · Shobu`;
  for (const link of byId("pages").querySelectorAll("a")) {
    link.ariaCurrent = link.hash === entry.hash ? "page" : null;
  }
  void refresh();
}

/** The streak goes first, since it decides what a page may offer. */
async function refresh() {
  try {
    await streak.refresh();
    await page.refresh?.();
  } catch {
    // The banner is up, and the next poll tries again.
  }
}

async function poll() {
  if (!document.hidden) {
    await refresh();
  }
  setTimeout(poll, POLL_MS);
}

/** @param {GameView} view */
function showScore({ run, notices }) {
  showNumber(byId("streak"), String(run?.streak));
  showNumber(byId("best"), String(run?.best || "–"));
  notices.forEach(showNotice);
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
function showNumber(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
    element.classList.add("changed");
    void motion(300).then(() => element.classList.remove("changed"));
  }
}

byId("pages").append(...PAGES.map(({ hash, label }) => html("a", { href: hash }, label)));
addEventListener("hashchange", navigate);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
navigate();
setTimeout(poll, POLL_MS);
