/** Requests to the server, which owns the rules and the score. */

/** @import { Scene } from "./types.js" */
import { eraseTrouble, ServerTrouble, showConnection } from "./banners.js";

export const API = "/api/v1/";
const TIMEOUT_MS = 20_000;
const FIRST_SERVER_ERROR = 500;

const answers = new EventTarget();

/**
 * @param {string} path
 * @param {object} [body] Makes the request a POST.
 * @returns {Promise<any>} Fails with an error whose message is for the player.
 */
export async function request(path, body) {
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  let response, answer;
  try {
    response = await fetch(API + path, { ...post, signal: AbortSignal.timeout(TIMEOUT_MS) });
    answer = await response.json();
  } catch {
    showConnection(false);
    throw new ServerTrouble("the server did not answer; try again when it is back", "");
  }
  showConnection(true);
  const [route] = path.split("?");
  if (response.status >= FIRST_SERVER_ERROR) {
    throw new ServerTrouble(answer.error, route);
  }
  if (!response.ok) {
    throw new Error(answer.error);
  }
  eraseTrouble(route);
  answers.dispatchEvent(new Event("answer"));
  return answer;
}

/** @param {() => void} retry Called when a request next works, as the poll's will after an outage. */
export function afterNextAnswer(retry) {
  answers.addEventListener("answer", retry, { once: true });
}

/**
 * @param {string} start
 * @param {string[]} [turns]
 * @returns {Promise<Scene>}
 */
export function fetchScene(start, turns = []) {
  return request("scene", { start, turns });
}

/**
 * @param {{start: string, turns: string[]}} game
 * @param {number} at How many of its turns have been played.
 */
export function fetchSceneAt({ start, turns }, at) {
  return fetchScene(start, turns.slice(0, at));
}

/**
 * @param {string} position
 * @param {string} slides A passive slide or a whole turn.
 * @returns {Promise<string | null>}
 */
export async function whyIllegal(position, slides) {
  return (await request("check", { position, slides })).reason;
}
