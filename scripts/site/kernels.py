"""Turns the Numba kernels into one WebAssembly library, which web/jit.py calls.

    python -m scripts.site.kernels FOLDER

It needs a process of its own, since Numba reads its options once.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

# Unoptimised and for no particular processor, so that the code holds nothing of this machine.
os.environ |= {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic"}

import llvmlite.binding as llvm
import numba
from numba.np.numpy_support import as_dtype

from fourways.search import jit

_TARGET = "wasm32-unknown-emscripten"
_LINK = "-shared --experimental-pic --unresolved-symbols=import-dynamic --export-dynamic -s"


def compiled_kernels() -> list[Any]:
    """Compiled afresh: Numba keeps no LLVM for what it loads from its cache."""
    kernels: list[Any] = []

    def kernel(function: Callable[..., Any]) -> Any:
        kernels.append(jit.uncached(function))
        return kernels[-1]

    jit.kernel = kernel
    from fourways.search import foursquare, ishido

    ishido.warm_up()
    foursquare.warm_up()
    return kernels


def as_webassembly(kernel: Any, symbol: str) -> bytes:
    target = llvm.Target.from_triple(_TARGET)
    machine = target.create_target_machine(reloc="pic", opt=3, features="+simd128")
    module = llvm.parse_assembly(kernel.inspect_llvm(kernel.signatures[0]))
    module.triple, module.data_layout = _TARGET, str(machine.target_data)
    # Numba names the function itself with this prefix, and its wrapper for Python with another.
    defined = [
        value for value in (*module.functions, *module.global_variables) if not value.is_declaration
    ]
    own = next(value for value in defined if value.name.startswith("_ZN8fourways"))
    assert kernel.__name__ in own.name
    for value in defined:
        if value is not own:
            value.linkage = "internal"
    own.name = symbol
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))


def described(kernel: Any, symbol: str) -> dict[str, object]:
    (signature,) = (
        kernel.nopython_signatures
    )  # warm_up must call it, and always with the same types
    result = signature.return_type
    results = [] if result == numba.none else list(getattr(result, "types", [result]))
    assert all(each == numba.int64 for each in results), "a kernel returns only whole numbers"
    arguments = [
        as_dtype(kind.dtype).itemsize if isinstance(kind, numba.types.Array) else str(kind)
        for kind in signature.args
    ]
    return {"symbol": symbol, "arguments": arguments, "results": len(results)}


def main(folder: Path) -> None:
    kernels = compiled_kernels()
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    signatures, objects = {}, []
    for number, kernel in enumerate(kernels):
        symbol = f"kernel{number}"
        signatures[f"{kernel.__module__}.{kernel.__name__}"] = described(kernel, symbol)
        objects.append(folder / f"{symbol}.o")
        objects[-1].write_bytes(as_webassembly(kernel, symbol))
    linker = [sys.executable, "-m", "ziglang", "wasm-ld", *_LINK.split()]
    subprocess.run([*linker, *objects, "-o", folder / "kernels.so"], check=True)
    (folder / "kernels.json").write_text(json.dumps(signatures))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
