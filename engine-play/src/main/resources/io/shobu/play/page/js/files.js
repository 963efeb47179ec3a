/** @import { Entry } from "./collection.js" */
import { request } from "./api.js";
import { pickGame } from "./collection.js";
import { button, html } from "./dom.js";

/** @typedef {{name: string, file: string, game?: number}} FileFields Those of a request. */

/** In base64, this still fits in a request. */
const MAX_FILE_KIB = 750;

/**
 * A button that asks for a saved game, and the hidden field that must go with it.
 *
 * @param {(file: FileFields) => Promise<unknown>} open
 * @param {(problem: unknown) => void} showError
 */
export function fileButton(open, showError) {
  const input = html("input", { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    await (input.files?.[0] && choose(input.files[0], open).catch(showError));
    input.value = "";
  });
  return { button: button("Open…", () => input.click()), input };
}

/**
 * Has the browser save a file.
 *
 * @param {string} href
 * @param {string} [name] Unless the server names it.
 */
export function download(href, name = "") {
  html("a", { href, download: name }).click();
}

/**
 * @param {File} file
 * @param {(file: FileFields) => Promise<unknown>} open It also reports a file with no good game.
 */
async function choose(file, open) {
  const fields = await read(file);
  /** @type {{games: Entry[]}} */
  const { games } = await request("collection", fields);
  if (games.length > 1 && games.some(({ heading }) => heading)) {
    pickGame(file.name, games, (game) => open({ ...fields, game }));
  } else {
    await open(fields);
  }
}

/** @param {File} file */
async function read(file) {
  if (file.size > MAX_FILE_KIB * 1024) {
    throw new Error(
      `the page opens files of up to ${MAX_FILE_KIB} KiB, and ${file.name} is larger`,
    );
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { name: file.name, file: base64 };
}
