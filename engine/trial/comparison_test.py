"""PyTorch as the executor, and a finding's script, give each vector the interpreter's verdict."""

from pathlib import Path

import pytest
import torch
import yaml

VECTORS = yaml.safe_load(Path(__file__).with_name("comparison_vectors.yaml").read_text())
REWRITE = """
import runpy, torch, fxsmith

@fxsmith.declare(dialect="aten", changes={changes})
def rewrite(exported_program):
    after = runpy.run_path({after!r})
    args, kwargs = after["example_inputs"]()
    return torch.export.export(after["Model"](), args, dynamic_shapes=after["DYNAMIC_SHAPES"])
"""


@pytest.fixture
def verdict_on(fxsmith, hosted, tmp_path):
    def run(vector):
        for side in "before", "after":
            graph = f"{vector['given']}; {vector[side]}".replace("; ", "\n")
            program = {"graph": graph, "dialect": "aten", **vector.get("keys", {})}
            (tmp_path / f"{side}.yaml").write_text(yaml.safe_dump({"program": program}))
        fxsmith("opt", tmp_path / "after.yaml", "-o", tmp_path / "after.py")
        changes = {"tolerance": vector.get("tolerance", 0)}
        source = REWRITE.format(changes=changes, after=str(tmp_path / "after.py"))
        (tmp_path / "rewrite.py").write_text(source)
        arguments = tmp_path / "before.yaml", f"{tmp_path}/rewrite.py:rewrite", "--time", 1e-9
        return hosted("reduce", *arguments, "-o", tmp_path / "found.yaml", status=None)

    return run


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["name"])
def test_the_vector_gets_its_verdict(verdict_on, vector):
    text = verdict_on(vector)
    if "rule" in vector:
        assert text.startswith("FINDING") and f"breaks {vector['rule']}" in text, text
    else:
        assert ("tested: unchecked: all" if "open" in vector else "to reduce: held") in text, text
        assert "nothing changed" not in text


def test_an_output_may_take_the_order_that_its_metadata_always_had(verdict_on):
    x = torch.ones(3, 4, 2).transpose(1, 2)
    statistics = torch.zeros(2), torch.ones(2)
    norm = torch.ops.aten._native_batch_norm_legit_no_training(x, None, None, *statistics, 0, 1e-9)
    assert norm[0].is_contiguous(), "the kernel now agrees with its metadata"
    vector = {
        "given": "x: f32[3,2,4]{8,1,2} = input",
        "before": "m = aten.zeros.default([2]); v = aten.ones.default([2]); "
        "n = aten._native_batch_norm_legit_no_training.default(x, None, None, m, v, 0.1, 1e-9); "
        "y = getitem(n, 0); return y",
    }
    assert "held" in verdict_on(vector | {"after": "y = aten.mul.Tensor(x, 1); return y"})
    reversed_in_memory = (
        "p = aten.permute.default(x, [2, 1, 0]); c = aten.contiguous.default(p); "
        "y = aten.permute.default(c, [2, 1, 0]); return y"
    )
    assert "layout/dim-order" in verdict_on(vector | {"after": reversed_in_memory})


def test_an_input_that_is_stored_and_returned_is_read_before_it_is_overwritten(hosted, case):
    graph = """
        kept: f32[2] = buffer(kept)
        x: f32[2] = input
        y: f32[2] = input
        stored = aten.copy_.default(kept, x)
        written = aten.copy_.default(x, y)
        return stored
    """
    subject = "--subject", "fxsmith.upstream:decompose"
    assert hosted("repro", case(graph, "dialect: aten"), *subject).endswith(": held\n")
