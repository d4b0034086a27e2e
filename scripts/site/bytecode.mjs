/** node bytecode.mjs SOURCE.zip RESULT.zip: compiles a zip's modules with Pyodide's Python. */

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [source, result] = process.argv.slice(2);
// A traceback keeps its lines, but not its columns, which would add much to the download.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.FS.writeFile("/source.zip", readFileSync(source));
python.runPython(`
import ast, marshal, zipfile
from importlib.util import MAGIC_NUMBER

class Bare(ast.NodeTransformer):
    """Functions lose their docstrings and annotations. A dataclass would make itself a docstring."""

    def visit_FunctionDef(self, node):
        if ast.get_docstring(node):
            node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node)]
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node):
        node.annotation = None
        return node

with zipfile.ZipFile("/source.zip") as source, zipfile.ZipFile("/result.zip", "w") as result:
    for name in source.namelist():
        data = source.read(name)
        if name.endswith(".py"):
            ours, tree = name.startswith("fourways/"), ast.parse(data, name)
            level = 0 if ours or name.startswith("numpy/") else 2  # NumPy reads its docstrings
            code = compile(Bare().visit(tree) if ours else tree, name, "exec", optimize=level)
            name, data = name + "c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        result.writestr(zipfile.ZipInfo(name), data)
`);
writeFileSync(result, python.FS.readFile("/result.zip"));
