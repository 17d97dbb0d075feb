"""Every libFuzzer target runs, and passes on the inputs that once failed it."""

import subprocess
from pathlib import Path

import pytest

TARGETS = sorted(
    path.name.removesuffix("_main.cpp")
    for path in Path(__file__).parents[1].rglob("fuzz_*_main.cpp")
)


@pytest.mark.parametrize("target", TARGETS)
def test_seeds_regressions_and_a_few_mutations(target, fuzzer, root, tmp_path):
    seeds, words = tmp_path / "seeds", tmp_path / "words.dict"
    seeds.mkdir()
    subprocess.run(
        [root / "scripts/fuzzer-seeds", target, seeds, "--dictionary", words], check=True
    )
    count = len(list(seeds.iterdir()))
    assert count > 0
    command = [fuzzer(target), "-seed=1", f"-runs={count + 200}", f"-dict={words}", seeds]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", cwd=tmp_path)
    assert done.returncode == 0, done.stderr[-4000:]
    assert "Done " in done.stderr


def test_each_regression_belongs_to_a_target(root):
    folders = {path.name for path in (root / "corpus/regressions").iterdir() if path.is_dir()}
    assert folders <= {*TARGETS, "cases"}
