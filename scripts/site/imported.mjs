/**
 * node imported.mjs GAME.zip RESULT NAME…: writes two lines of modules. The first has those that
 * Pyodide starts with, and the second has also those that the screens and these names bring in.
 */

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Node would show the line that threw, which is all of Pyodide.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [game, result, ...names] = process.argv.slice(2);
const python = await loadPyodide();
const imported = python.runPython(`
import sys

def imported():
    specs = (getattr(module, "__spec__", None) for module in sys.modules.values())
    return " ".join(it.name for it in specs if it and it.origin != "frozen")  # which need no file

sys.path.append("/game")
imported
`);
const atStart = imported();
python.FS.writeFile("/game.zip", readFileSync(game));
python.runPython('import zipfile; zipfile.ZipFile("/game.zip").extractall("/game")');
python.pyimport("importlib").invalidate_caches();
python.pyimport("ahead").import_all();
for (const name of names) python.pyimport(name);
writeFileSync(result, `${atStart}\n${imported()}`);
