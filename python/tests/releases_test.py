"""What must work on every supported release, and what is said on others."""

import json
import os

import executorch.exir  # noqa: F401  Once here, and not in every fork.
import pytest

COPIES = """
def recomputes(graph_module):
    graph = graph_module.graph
    for node in [node for node in graph.nodes if node.op == "call_function"][:1]:
        with graph.inserting_after(node):
            graph.node_copy(node)
    graph_module.recompile()
"""
IDLE = "def idle(graph_module):\n    pass\n"


def test_a_flow_holds_on_layers_and_state(hosted, case):
    graph = """
        weight: f32[4,3] = parameter(weight)
        total: f32[2,4] = buffer(total)
        x: f32[2,3] = input
        linear = aten.linear.default(x, weight)
        added = aten.add_.Tensor(total, linear)
        y = aten.relu.default(added)
        return y
    """
    assert ": held\n" in hosted("repro", case(graph, "dialect: aten"), "--subject", "xnnpack")


@pytest.mark.parametrize("dialect", ["aten", "core", "edge"])
def test_generated_programs_are_built_and_run(hosted, tmp_path, dialect):
    (tmp_path / "copies.py").write_text(COPIES)
    subject = f"{tmp_path}/copies.py:recomputes"
    options = "--dialect", dialect, "--runs", 150, "--seed", 1, "--out", tmp_path
    hosted("fuzz", subject, *options, status=None)
    report = json.loads((tmp_path / "report.json").read_text())
    assert report["tool_errors"] == 0 and report["changed"] > 10


@pytest.mark.parametrize(
    ("version", "status", "line"),
    [
        ("2.8.0", 2, "fxsmith needs PyTorch 2.9 to 2.14, not 2.8.0"),
        ("3.0.0a0+git", 0, "fxsmith is tested with PyTorch 2.9 to 2.14, not 3.0.0a0+git"),
    ],
)
@pytest.mark.newest
def test_another_release_is_named_in_one_line(fxsmith, case, tmp_path, version, status, line):
    (tmp_path / "sitecustomize.py").write_text(f"import torch\ntorch.__version__ = {version!r}\n")
    (tmp_path / "idle.py").write_text(IDLE)
    file = case("x: f32[2] = input\ny = aten.neg.default(x)\nreturn y")
    settings = os.environ | {"PYTHONPATH": str(tmp_path)}
    done = fxsmith(
        "repro", file, "--subject", f"{tmp_path}/idle.py:idle", env=settings, status=status
    )
    assert len(done.stderr.splitlines()) == 1 and line in done.stderr
