import { button, html } from "./dom.js";

/** In base64, this still fits in a request. */
const MAX_FILE_KIB = 750;

/**
 * A button that asks for a saved game, and the hidden field that must go with it.
 *
 * @param {(file: {name: string, file: string}) => Promise<unknown>} open Given a request's fields.
 * @param {(problem: unknown) => void} showError
 */
export function fileButton(open, showError) {
  const input = html("input", { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    await (input.files?.[0] && read(input.files[0]).then(open).catch(showError));
    input.value = "";
  });
  return { button: button("Open…", () => input.click()), input };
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
