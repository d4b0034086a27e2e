/** Loads Pyodide with the game in it, for the page and for a worker alike. */

import { bytesOf, inflated, LIBRARY, read, SITE, unpack } from "./archives.js";

/** @import { Python } from "../types.js" */

// The build fills these in: the size of what is fetched, and Pyodide's own description.
const BYTES = Number("{{bytes}}");
const LOCK = `{{lock}}`;
const PYODIDE = new URL("pyodide/", SITE).href;

/**
 * The three downloads come one after another, so that each is put to work while the next arrives.
 *
 * @param {(share: number) => void} onProgress
 * @param {Promise<unknown>} [first] What must not wait for Python, which holds the thread for seconds.
 * @returns {Promise<Python>}
 */
export async function loadPython(onProgress, first) {
  let loaded = 0;
  /** @param {number} bytes */
  const count = (bytes) => onProgress((0.9 * (loaded += bytes)) / BYTES);
  const [address, plainFetch] = [`${PYODIDE}pyodide.asm.wasm`, fetch];
  const wasm = self.download ?? fetch(address);
  self.download = undefined;
  const kept = navigator.serviceWorker?.controller; // so there is no line to share
  const fetched = wasm.then((response) => (kept ? null : read(response.clone(), count)));
  const library = fetched.then(() => bytesOf("library.bin", count));
  const game = library.then(() => bytesOf("game.bin", count));
  const libraryTar = library.then(inflated);
  /** @param {Python["FS"]} files */
  const fsInit = async (files) => {
    unpack(files, await libraryTar);
    await first;
  };

  // Pyodide cannot be handed a download that has begun, nor does it report one that fails.
  globalThis.fetch = (...request) => (`${request[0]}` === address ? wasm : plainFetch(...request));
  const booting = import(`${PYODIDE}pyodide.mjs`).then(({ loadPyodide }) =>
    loadPyodide({
      indexURL: PYODIDE,
      lockFileContents: LOCK,
      stdLibURL: "data:,", // `fsInit` brings it
      fsInit,
      env: { PYTHONPATH: LIBRARY },
    }),
  );
  const [python, tar] = await Promise.all([booting, game.then(inflated), libraryTar]).finally(
    () => (globalThis.fetch = plainFetch),
  );
  unpack(python.FS, tar);
  python.pyimport("importlib").invalidate_caches();
  return python;
}
