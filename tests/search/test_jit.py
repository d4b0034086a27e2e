"""Compiling, caching, and sharing work between threads."""

import os
import subprocess
import sys
import threading

import pytest

from fourways.search.jit import in_parallel, kernel, popcount, trailing_zeros
from fourways.search.watch import Cancelled, Watch

HELPER = "from fourways.search.jit import helper\n@helper\ndef number():\n    return {}\n"
MAIN = """
from fourways.search.jit import kernel
from numbers_kept import number
@kernel
def answer():
    return number()
print(answer(), "loaded" if answer.stats.cache_hits else "compiled")
"""


@kernel
def count_bits(bits):
    return popcount(bits), trailing_zeros(bits)


@pytest.mark.parametrize(("bits", "counts"), [(0, (0, 64)), (0b101000, (2, 3)), (-1, (64, 0))])
def test_bits_are_counted(bits, counts):
    assert count_bits(bits) == counts


@pytest.fixture
def run(tmp_path):
    (tmp_path / "main.py").write_text(MAIN)
    (tmp_path / "numbers_kept.py").write_text(HELPER.format(1))

    def run(**variables):
        env = os.environ | {"NUMBA_CACHE_DIR": ""} | variables
        command = [sys.executable, "-B", tmp_path / "main.py"]
        return subprocess.check_output(command, env=env, text=True).strip()

    return run


def test_the_cache_lasts_until_a_helper_changes_or_it_is_damaged(run, tmp_path):
    assert (run(), run()) == ("1 compiled", "1 loaded")
    (tmp_path / "numbers_kept.py").write_text(HELPER.format(2))
    assert run() == "2 compiled"
    (index,) = tmp_path.glob("__pycache__/*.nbi")
    index.write_bytes(b"torn")
    assert run() == "2 compiled"


def test_kernels_run_with_nowhere_to_cache_them(run, tmp_path):
    blocked = tmp_path / "__pycache__"
    blocked.write_text("a file, so that no folder can be made here")
    assert run(HOME=str(blocked), XDG_CACHE_HOME=str(blocked)) == "1 compiled"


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
