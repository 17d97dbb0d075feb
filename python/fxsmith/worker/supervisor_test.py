"""When a worker that has grown is replaced."""

import pytest

from fxsmith.worker.supervisor import is_worn_out

LEAKS = """
import pathlib

kept = []

def leaks(ep):
    kept.append(b"x" * 150 * 2**20)
    with pathlib.Path(__file__).with_name("calls").open("a") as calls:
        print(len(kept), file=calls)
    return ep
"""


@pytest.mark.parametrize(
    ("megabytes", "seconds", "replaced"),
    [(400, 5, False), (1100, 5, True), (20, 3600, False), (80, 300, True)],
)
def test_only_a_young_worker_may_gain_what_an_import_takes(megabytes, seconds, replaced):
    assert is_worn_out(megabytes, seconds) == replaced


def test_a_leak_costs_a_worker_and_is_no_finding(hosted, tmp_path):
    (tmp_path / "passes.py").write_text(LEAKS)
    options = "--runs", 16, "--seed", 1, "--jobs", 1, "--out", tmp_path / "out"
    hosted("fuzz", f"{tmp_path}/passes.py:leaks", *options, status=3)
    calls = [int(line) for line in (tmp_path / "calls").read_text().split()]
    assert len(calls) >= 16 and max(calls) < 10
