/** A second Python, out of the page's way. The engine, NumPy and the kernels, comes when needed. */

import { bytesOf, inflated, unpack } from "./archives.js";
import { loadPython } from "./python.js";

const loading = loadPython(() => {}).then((python) => ({
  python,
  module: python.pyimport("fourways.web.worker"),
}));

/** @type {Promise<void> | undefined} */
let engine;

function loadEngine() {
  const parts = () => ["rest.bin", "engine.bin"].map((name) => bytesOf(name).then(inflated));
  return (engine ??= Promise.all([loading, ...parts()]).then(([{ python }, ...tars]) => {
    for (const tar of tars) unpack(python.FS, tar);
    python.pyimport("importlib").invalidate_caches();
  }));
}

/** @param {{task: "think" | "warm" | "music", number: number, job: string}} message */
async function carryOut({ task, number, job }) {
  const { module } = await loading;
  if (task === "think") {
    /** @type {(news?: string, last?: boolean) => void} */
    const tell = (news, last) => postMessage({ number, news, last });
    tell();
    if (module.work(job, tell)) return;
    await loadEngine();
    if (!module.work(job, tell)) throw new Error("a module is missing from the site");
    return;
  }
  await loadEngine();
  if (task === "warm") return (module.warm_up(), postMessage({ warm: true }));
  for (const block of module.music()) {
    postMessage(block.toJs());
    block.destroy();
  }
  postMessage(null);
}

// A rejected promise would not reach the page.
onmessage = ({ data }) => carryOut(data).catch(reportError);
