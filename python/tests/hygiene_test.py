"""Each rule of hygiene fires, is confirmed by its script, and fails a run only on request."""

import runpy
from pathlib import Path

import executorch.exir  # noqa: F401  Once here, and not in every fork.
import pytest
import torch
from fxsmith.standalone import hygiene

PASSES = Path(__file__).parents[2] / "conformance" / "cases" / "rules" / "untidy_passes.py"
GRAPH = """
    b: f32[2] = buffer
    x: f32[2] = input
    y = aten.add.Tensor(x, b)
    z = aten.relu.default(y)
    w = aten.clone.default(x)
    return z, w
"""
STATE = 'state: {b: "f32[2](1, 1)"}'
UNTIDY = {
    "stores_a_broadcast": "state/zero-stride",
    "stores_a_non_leaf": "state/not-leaf",
    "loses_the_stack": "meta/lost",
    "leaves_a_wrong_spec": "meta/spec",
    "returns_its_input": "interface/output-alias",
    "always_says_modified": "contract/needless-modified",
}


@pytest.mark.parametrize(("name", "rule"), UNTIDY.items())
def test_a_rule_fails_only_under_strict(name, rule, case, hosted, tmp_path):
    command = "reduce", case(GRAPH, STATE), f"{PASSES}:{name}", "-o", tmp_path / "small.yaml"
    assert "no failure to reduce: held" in hosted(*command, status=None)
    assert f"FINDING: {PASSES}:{name} breaks {rule}" in hosted(*command, "--strict", status=None)


def test_a_tidy_pass_holds_under_strict(case, hosted):
    assert "held" in hosted("repro", case(GRAPH, STATE), "--subject", f"{PASSES}:tidy", "--strict")


def test_a_promise_makes_a_rule_fail_a_run(hosted, tmp_path, monkeypatch):
    command = "fuzz", f"{PASSES}:loses_the_stack", "--runs", 10, "--seed", 1, "--out"
    assert "broke meta/lost" in hosted(*command, tmp_path / "plain")
    monkeypatch.chdir(tmp_path)
    declared = 'version: 1\npasses:\n  "*":\n    promises: {{hygiene: [{}]}}\n'
    Path("fxsmith.yaml").write_text(declared.format("meta/lost"))
    assert "breaks meta/lost" in hosted(*command, tmp_path / "promised", status=1)
    Path("fxsmith.yaml").write_text(declared.format("meta/shape"))
    assert "no rule of hygiene" in hosted(*command, tmp_path / "mistaken", status=2)


def test_an_alloc_of_a_symbolic_size_is_told_from_one_of_a_number():
    allocates_a_symbol = runpy.run_path(str(PASSES))["allocates_a_symbol"]

    def problems(shapes):
        before, after = (
            torch.export.export(torch.nn.ReLU(), (torch.ones(3),), dynamic_shapes=shapes)
            for _ in range(2)
        )
        return list(hygiene.symbolic_allocs(before, allocates_a_symbol(after)))

    assert problems(None) == []
    assert "not its upper bound" in problems(({0: torch.export.Dim("n", max=8)},))[0]
