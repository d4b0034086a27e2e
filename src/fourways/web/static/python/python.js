/** Loads Pyodide with the game in it, for the page and for a worker alike. */

import { bytesOf, inflated, LIBRARY, read, SITE, unpack } from "./archives.js";

/** @import { Python } from "../types.js" */

// The build fills these in: the size of what is fetched, and Pyodide's own description.
const BYTES = Number("{{bytes}}");
const LOCK = `{{lock}}`;
const PYODIDE = new URL("pyodide/", SITE).href;

/**
 * What Pyodide starts with comes after the first screen, and the game comes while Pyodide starts.
 *
 * @param {(share: number) => void} onProgress
 * @param {Promise<unknown>} [first] What must not wait for Python, which holds the thread for seconds.
 * @returns {Promise<Python>}
 */
export async function loadPython(onProgress, first) {
  const [address, plainFetch] = [`${PYODIDE}pyodide.asm.wasm`, fetch];
  const wasm = self.download ?? fetch(address);
  self.download = undefined;
  // What is kept for use offline has no line to share.
  const kept = navigator.serviceWorker?.controller && (await caches.match(address).catch(() => {}));
  let loaded = kept ? BYTES : 0;
  /** @param {number} bytes */
  const count = (bytes) => onProgress(0.9 * Math.min(1, (loaded += bytes) / BYTES));
  const fetched = wasm.then((response) => (kept ? null : read(response.clone(), count)));
  const turn = Promise.resolve(kept || first);
  const library = turn.then(() => bytesOf("library.bin", count));
  const game = Promise.all([fetched, library]).then(() => bytesOf("game.bin", count));
  const libraryTar = library.then(inflated);
  /** @param {Python["FS"]} files */
  const fsInit = async (files) => {
    unpack(files, await libraryTar);
    await first;
  };

  // Pyodide cannot be handed a download that has begun, nor does it report one that fails.
  globalThis.fetch = (...request) => (`${request[0]}` === address ? wasm : plainFetch(...request));
  const script = turn.then(() => import(`${PYODIDE}pyodide.mjs`));
  const booting = script.then(({ loadPyodide }) =>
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
