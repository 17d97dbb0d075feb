"""A finding says what its fault does in a flow that holds the pass."""

import json

import executorch.exir  # noqa: F401  Once here, and not in every fork.
import pytest

SOURCE = """
import fxsmith
from executorch import exir
from executorch.exir.dialects._ops import ops
from executorch.exir.pass_base import ExportPass

class Swaps(ExportPass):
    def call_operator(self, op, args, kwargs, meta):
        is_sub = op == ops.edge.aten.sub.Tensor
        return super().call_operator(op, args[::-1] if is_sub else args, kwargs, meta)

class Raises(ExportPass):
    def call_operator(self, op, args, kwargs, meta):
        if op == ops.edge.aten.sub.Tensor:
            raise KeyError("no such table")
        return super().call_operator(op, args, kwargs, meta)

class Unused(Swaps):
    pass

class Ungraded(Swaps):
    pass

for kind, name in (Swaps, "swapping"), (Raises, "raising"), (Unused, "swapping"):
    fxsmith.declare(flows=f"{__file__}:{name}")(kind)
fxsmith.declare(flows=[])(Ungraded)

def swapping(exported_program):
    return exir.to_edge(exported_program).transform([Swaps()]).to_executorch()

def raising(exported_program):
    return exir.to_edge(exported_program).transform([Raises()]).to_executorch()
"""
GRAPH = "x: f32[2] = input\ny: f32[2] = input\nz = aten.sub.Tensor(x, y)\nreturn z"


@pytest.fixture
def source(tmp_path):
    (path := tmp_path / "graded.py").write_text(SOURCE)
    return path


@pytest.mark.parametrize(
    ("name", "options", "reach", "has_flow"),
    [
        ("Swaps", [], "wrong-result", True),
        ("Raises", [], "fails", True),
        ("Unused", [], "isolated", False),  # The flow is wrong too, but through another pass.
        ("Ungraded", [], "unknown", False),
        ("Swaps", ["--no-reach"], "unknown", False),
        ("swapping", [], "wrong-result", False),
    ],
)
def test_a_case_has_its_reach(hosted, case, source, name, options, reach, has_flow):
    found = source.parent / "out" / "found.yaml"
    hosted(
        "reduce", case(GRAPH), f"{source}:{name}", *options, "--time", 1e-9, "-o", found, status=1
    )
    assert f"\n  reach: {reach}\n" in found.read_text()
    assert (found.parent / "flows" / "found_repro.py").exists() == has_flow


def test_a_report_names_the_flows_script_and_a_merge_keeps_it(hosted, fxsmith, source, tmp_path):
    options = "--runs", 200, "--seed", 1, "--max-findings", 1, "--out", tmp_path / "run"
    assert "reach: wrong-result in " in hosted("fuzz", f"{source}:Swaps", *options, status=1)
    fxsmith("report", tmp_path / "run", "--out", tmp_path / "merged", status=1)
    (finding,) = json.loads((tmp_path / "merged" / "report.json").read_text())["findings"]
    assert finding["reach"] == "wrong-result" and finding["flow"].endswith(":swapping")
    assert "swapping(program)" in (tmp_path / "merged" / finding["flow_script"]).read_text()


def test_another_reach_in_a_case_is_refused(fxsmith, case):
    file = case(GRAPH)
    file.write_text(file.read_text() + "finding: {rule: result/values, reach: far}\n")
    assert "unknown reach 'far'" in fxsmith("check", file, status=2).stderr
