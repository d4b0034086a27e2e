/** node bytecode.mjs SOURCE.zip RESULT.zip OPTIMISE: compiles a zip's modules with Pyodide's Python. */

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [source, result, optimise] = process.argv.slice(2);
const python = await loadPyodide();
python.FS.writeFile("/source.zip", readFileSync(source));
python.runPython(`
import py_compile, zipfile
from pathlib import Path

with zipfile.ZipFile("/source.zip") as source, zipfile.ZipFile("/result.zip", "w") as result:
    for name in source.namelist():
        data = source.read(name)
        if name.endswith(".py"):
            Path("/module.py").write_bytes(data)
            unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
            py_compile.compile("/module.py", "/module.pyc", name, True, ${Number(optimise)}, unchecked)
            name, data = name + "c", Path("/module.pyc").read_bytes()
        result.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
`);
writeFileSync(result, python.FS.readFile("/result.zip"));
