"""A write that fails is exit status 2 with the file's name, and damages nothing."""

import os
import resource
import subprocess

import pytest

WRITERS = [
    "fuzz unlift --runs 50 --seed 1 --out OUT",
    "fuzz unlift --runs 50 --seed 1 --jobs 2 --isolate --out OUT",
    "conform --name twice --out OUT",
    "gen --format pt2 -o OUT",
    "opt MODEL -o OUT/model.pt2",
    "opt MODEL -o OUT/model.yaml",
    "run MODEL -o OUT/results",
    "show MODEL -o OUT/graph.svg",
]


def allow_only_tiny_files():
    resource.setrlimit(resource.RLIMIT_FSIZE, (64, 64))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def model(root):
    return root / "corpus/seeds/mlp.core.pt2"


@pytest.mark.parametrize("writer", WRITERS)
def test_a_write_that_is_cut_short_leaves_the_earlier_files(fxsmith, model, tmp_path, writer):
    words = [word.replace("MODEL", str(model)) for word in writer.split()]
    fxsmith(*words, cwd=tmp_path)
    before = contents(tmp_path)
    said = fxsmith(*words, status=2, cwd=tmp_path, preexec_fn=allow_only_tiny_files).stderr
    assert "fxsmith: OUT/" in said and "cannot be written: File too large" in said
    after = contents(tmp_path)
    assert after.items() <= before.items()
    assert all("corpus" in path.parts for path in before.keys() - after.keys())


def test_a_device_is_written_to_and_not_replaced(fxsmith, model, tmp_path):
    link = tmp_path / "graph.svg"
    link.symlink_to("/dev/full")
    said = fxsmith("show", model, "-o", link, status=2).stderr
    assert f"{link}: cannot be written: No space left on device" in said
    assert link.is_symlink()


@pytest.mark.parametrize("listed", ["passes", "ops"], ids=["buffered", "long"])
def test_standard_output_on_a_full_disk(listed):
    with open("/dev/full", "w") as full:
        command = [os.environ["FXSMITH_BINARY"], "list", listed]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 2 and "No space left on device" in done.stderr
