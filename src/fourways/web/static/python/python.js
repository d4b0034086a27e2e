/** Loads Pyodide with the game in it, for the page and for a worker alike. */

/** @import { Python } from "../types.js" */

/** Filled in by the build: the bytes of the files that `loadPython` fetches. */
const BYTES = Number("{{bytes}}");
const SITE = new URL("..", import.meta.url);

/** @param {string} name */
export async function bytesOf(name) {
  const response = await fetch(new URL(name, SITE));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Python>}
 */
export function loadPython(onProgress) {
  const plainFetch = fetch;
  let loaded = 0;
  return new Promise((resolve, reject) => {
    // Pyodide reports neither its progress nor a download that failed, so its fetches are watched.
    globalThis.fetch = async (...request) => {
      const fetching = self.downloads?.get(String(request[0])) ?? plainFetch(...request);
      fetching
        .then(async (response) => {
          if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
          const reader = response.clone().body?.getReader();
          for (let part; (part = (await reader?.read())?.value);) {
            onProgress((0.9 * (loaded += part.length)) / BYTES);
          }
        })
        .catch(reject);
      return fetching;
    };
    boot()
      .then(resolve, reject)
      .finally(() => {
        globalThis.fetch = plainFetch;
        self.downloads?.clear();
      });
  });
}

async function boot() {
  const indexURL = new URL("pyodide/", SITE).href;
  const booting = import(`${indexURL}pyodide.mjs`).then((module) =>
    module.loadPyodide({ indexURL, env: { PYTHONPATH: "/game:/game.zip" } }),
  );
  const [python, game] = await Promise.all([booting, bytesOf("game.zip")]);
  python.FS.writeFile("/game.zip", game);
  python.pyimport("sys").path_importer_cache.clear();
  return /** @type {Python} */ (python);
}
