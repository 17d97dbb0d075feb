"""The seed programs give the results that PyTorch gave, in each form that fxsmith can put them."""

from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

SEEDS = sorted((Path(__file__).parents[1] / "corpus" / "seeds").glob("*.pt2"))
CORE_SEEDS = [seed for seed in SEEDS if seed.name.endswith(".core.pt2")]


def assert_runs_right(fxsmith, program, seed, folder):
    recorded = seed.with_name(seed.name.split(".")[0] + ".io.safetensors")
    fxsmith("check", program)
    fxsmith("run", program, "--inputs", recorded, "-o", folder / "results.safetensors")
    expected = {key: value for key, value in load_file(recorded).items() if "output." in key}
    assert expected
    torch.testing.assert_close(load_file(folder / "results.safetensors"), expected)


def test_there_are_seeds_of_both_dialects():
    assert len(SEEDS) == 2 * len(CORE_SEEDS) >= 26


@pytest.mark.parametrize("seed", SEEDS, ids=lambda seed: seed.stem)
def test_as_exported(fxsmith, seed, tmp_path):
    assert_runs_right(fxsmith, seed, seed, tmp_path)


@pytest.mark.parametrize("passes", [[], ["--passes", "unlift"]], ids=["yaml", "unlift"])
@pytest.mark.parametrize("seed", SEEDS, ids=lambda seed: seed.stem)
def test_through_yaml(fxsmith, seed, passes, tmp_path):
    fxsmith("opt", seed, *passes, "-o", tmp_path / "program.yaml")
    assert_runs_right(fxsmith, tmp_path / "program.yaml", seed, tmp_path)


@pytest.mark.parametrize("seed", CORE_SEEDS, ids=lambda seed: seed.stem)
def test_with_out_variants(fxsmith, seed, tmp_path):
    lowered = tmp_path / "program.yaml"
    fxsmith("opt", seed, "--passes", "to-out-variant", "-o", lowered)
    assert "memory.alloc" in lowered.read_text()
    assert_runs_right(fxsmith, lowered, seed, tmp_path)
