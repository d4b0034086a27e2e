"""Compiling, caching, and sharing work between threads."""

import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import fourways
from fourways.search.jit import in_parallel, kernel, popcount, trailing_zeros
from fourways.search.watch import Cancelled, Watch

HELPER = "from fourways.search.jit import helper\n@helper\ndef number():\n    return {}\n"
MAIN = """
import inspect
from numba.extending import is_jitted
from fourways.search.jit import kernel
from fourways.search.numbers import number
@kernel
def answer():
    return number()
print(answer(), "loaded" if inspect.unwrap(answer, stop=is_jitted).stats.cache_hits else "compiled")
"""


@kernel
def count_bits(bits):
    return popcount(bits), trailing_zeros(bits)


@pytest.mark.parametrize(("bits", "counts"), [(0, (0, 64)), (0b101000, (2, 3)), (-1, (64, 0))])
def test_bits_are_counted(bits, counts):
    assert count_bits(bits) == counts


@pytest.fixture
def run(tmp_path):
    """Runs a kernel whose helper is in a copy of the package."""
    package, caches = Path(fourways.__file__).parent, shutil.ignore_patterns("__pycache__")
    shutil.copytree(package, tmp_path / "fourways", ignore=caches)
    (tmp_path / "fourways/search/numbers.py").write_text(HELPER.format(1))

    def run(first="", **variables):
        (tmp_path / "main.py").write_text(first + MAIN)
        env = os.environ | {"NUMBA_CACHE_DIR": ""} | variables
        command = [sys.executable, "-B", tmp_path / "main.py"]
        return subprocess.check_output(command, env=env, text=True).strip()

    return run


def test_the_cache_lasts_until_a_helper_changes_and_the_old_one_goes(run, tmp_path):
    assert (run(), run()) == ("1 compiled", "1 loaded")
    (tmp_path / "fourways/search/numbers.py").write_text(HELPER.format(2))
    assert run() == "2 compiled"
    assert len(list(tmp_path.rglob("*.nbi"))) == 1


@pytest.mark.parametrize("part", ["*.nbi", "*.nbc"])
def test_a_damaged_cache_is_made_again(run, tmp_path, part):
    run()
    (file,) = tmp_path.rglob(part)
    file.write_bytes(b"torn")
    assert (run(), run(), run()) == ("1 compiled", "1 compiled", "1 loaded")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on the size of files")
def test_kernels_run_on_a_full_disk(run):
    assert run("import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9))") == "1 compiled"


@pytest.mark.skipif(sys.platform == "win32", reason="its cache folder ignores the environment")
def test_kernels_are_cached_in_the_users_folder_or_else_nowhere(run, tmp_path):
    blocked = tmp_path / "fourways/__pycache__"
    blocked.write_text("a file, so that no folder can be made here")
    for home, second in ((blocked, "1 compiled"), (tmp_path / "home", "1 loaded")):
        variables = {"HOME": str(home), "XDG_CACHE_HOME": str(home)}
        assert (run(**variables), run(**variables)) == ("1 compiled", second)


def test_two_jobs_run_at_once_and_results_keep_their_order():
    both = threading.Barrier(2, timeout=30)

    def square(number):
        both.wait()
        return number * number

    assert in_parallel(square, range(6)) == [0, 1, 4, 9, 16, 25]


def test_a_failed_job_is_raised_to_the_caller():
    with pytest.raises(ZeroDivisionError):
        in_parallel(lambda number: 1 / number, [3, 2, 1, 0])


def test_cancelled_work_gives_no_results():
    watch = Watch()
    watch.cancel()
    with pytest.raises(Cancelled):
        in_parallel(abs, range(10), watch)
