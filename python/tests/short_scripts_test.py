"""A finding's script is a few plain lines, and moves with the user's sources."""

import re
import shutil

import executorch.exir  # noqa: F401  Once here, and not in every fork.
import pytest
from fxsmith.worker.script_runner import run_as_main

from hunt.scripts import in_fork

PASSES = """
import torch
from executorch.exir.dialects._ops import ops
from executorch.exir.pass_base import ExportPass
from torch.fx.passes.infra.pass_base import PassResult

IS_FIXED = False

def swap(graph):
    for node in graph.nodes:
        if "sub" in str(node.target) and not IS_FIXED:
            node.args = node.args[::-1]

def in_place(graph_module):
    swap(graph_module.graph)
    graph_module.recompile()

def copying(graph_module):
    graph = torch.fx.Graph()
    graph.output(graph.graph_copy(graph_module.graph, {}))
    swap(graph)
    return PassResult(torch.fx.GraphModule(graph_module, graph), True)

def on_program(exported_program):
    in_place(exported_program.graph_module)
    return exported_program

class OnEdge(ExportPass):
    def call_operator(self, op, args, kwargs, meta):
        is_wrong = op == ops.edge.aten.sub.Tensor and not IS_FIXED
        return super().call_operator(op, args[::-1] if is_wrong else args, kwargs, meta)

def raises(graph_module):
    if not IS_FIXED:
        raise KeyError("no such table")

def lowers(exported_program):
    from executorch import exir
    return exir.to_edge(exported_program).transform([OnEdge()]).to_executorch()
"""
INPUTS = "x: f32[2] = input\ny: f32[2] = input\n"
PLAIN = INPUTS + "z = aten.sub.Tensor(x, y)\nreturn z"
SECOND_OUTPUT = INPUTS + "z = aten.sub.Tensor(x, y)\nw = aten.neg.default(x)\nreturn w, z"
STATE = "total: f32[2] = buffer(total)\nx: f32[2] = input\nz = aten.sub.Tensor(total, x)\n"
STATE += "w = aten.neg.default(x)\nreturn z as buffer_mutation(total), w"
WRITTEN_INPUT = INPUTS + "z = aten.sub.Tensor(x, y)\nw = aten.neg.default(y)\n"
WRITTEN_INPUT += "return z as input_mutation(x), w"


def run(script):
    return in_fork(lambda: run_as_main(script.read_text(), str(script)))


@pytest.mark.parametrize(
    ("name", "dialect", "graph", "line"),
    [
        ("in_place", "core", PLAIN, "\nin_place(program.graph_module)\n"),
        ("in_place", "core", SECOND_OUTPUT, "actual = program.module()(x, y)[1]"),
        ("in_place", "core", STATE, "actual = module.total"),
        ("in_place", "core", WRITTEN_INPUT, "actual = x.clone()"),
        ("copying", "core", PLAIN, "program.graph_module.graph = copying("),
        ("on_program", "core", PLAIN, "program = on_program(program)"),
        ("OnEdge", "edge", PLAIN, "edge.transform([OnEdge()])"),
        ("raises", "core", PLAIN, "KeyError"),
        ("lowers", "aten", PLAIN, "method.execute([x, y])"),
    ],
)
def test_it_is_short_and_survives_a_move(hosted, case, tmp_path, name, dialect, graph, line):
    first = tmp_path / "first"
    (first / "src").mkdir(parents=True)
    (first / "src" / "movable_passes.py").write_text(PASSES)
    file = case(graph, "dialect: aten" * (dialect == "aten"))
    options = "--dialect", dialect, "--time", 1e-9, "-o", first / "out" / "found.yaml"
    hosted("reduce", file, f"{first}/src/movable_passes.py:{name}", *options, status=1)
    moved = shutil.move(first, tmp_path / "moved")
    script = moved / "out" / "found_repro.py"
    text = script.read_text()
    assert line in text and "torch.ops" not in text and not re.search(r"\._[a-z]", text)
    assert len(text.splitlines()) <= 42
    assert all(str(tmp_path) not in each.read_text() for each in script.parent.iterdir())
    status, lines = run(script)
    assert status == 1 and any(each.startswith("FAULT ") for each in lines)
    hosted("repro", moved / "out" / "found.yaml", status=1)
    (moved / "src" / "movable_passes.py").write_text(PASSES.replace("= False", "= bool(1)"))
    assert run(script)[0] == 0


def test_findings_from_elsewhere_replay_in_the_project(hosted, case, tmp_path, monkeypatch):
    project = tmp_path / "runner" / "project"
    project.mkdir(parents=True)
    (project / "movable_passes.py").write_text(PASSES)
    monkeypatch.chdir(project)
    out = tmp_path / "artifact" / "found.yaml"
    hosted("reduce", case(PLAIN), "movable_passes.py:in_place", "--time", 1e-9, "-o", out, status=1)
    monkeypatch.chdir(shutil.move(project, tmp_path / "laptop"))
    assert run(out.with_name("found_repro.py"))[0] == 1
    hosted("repro", out, status=1)


def test_a_flow_of_ours_is_written_out_with_only_its_options(hosted, case, tmp_path):
    graph = "x: f32[2,3] = input\ny = aten.constant_pad_nd.default(x, [-1, 0])\nreturn y"
    options = "--time", 1e-9, "-o", tmp_path / "found.yaml"
    hosted("reduce", case(graph, "dialect: aten"), "portable", *options, status=1)
    text = (tmp_path / "found_repro.py").read_text()
    assert "lowered = to_edge_transform_and_lower(program).to_executorch()" in text
    assert "fxsmith" not in text and len(text.splitlines()) <= 42
