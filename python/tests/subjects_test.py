"""How a Python pass is found, told apart, declared and called from a test."""

import json
import sys
from pathlib import Path

import executorch.exir  # noqa: F401  Once here, and not in every fork.
import fxsmith as api
import pytest
import torch
from fxsmith.errors import InputError
from fxsmith.subject.coverage import Coverage
from fxsmith.subject.dialects import generator_names, likely_dialects
from fxsmith.subject.loading import locate
from fxsmith.subject.reach import Reach

FAULTY = Path(__file__).parents[2] / "corpus" / "passes" / "faulty.py"
GRAPH = """
    x: f32[2,3] = input
    y = aten.neg.default(x)
    z = aten.add.Tensor(x, y)
    return z
"""
FORMS = """
import functools
import torch
from executorch.exir import ExecutorchBackendConfig
from executorch.exir.dialects._ops import ops
from executorch.exir import pass_base
from executorch.exir.pass_base import ExportPass
from executorch.exir.passes import MemoryPlanningPass

def swap(graph):
    node = graph.output_node().args[0][0]
    node.args = node.args[::-1]

class Plain(ExportPass):
    def call_operator(self, op, args, kwargs, meta):
        args = args[::-1] if op == ops.edge.aten.add.Tensor else args
        return super().call_operator(op, args, kwargs, meta)

class WithProgram(Plain):
    def __init__(self, verbose=False, exported_program=None):
        super().__init__()
        assert exported_program.graph_signature

class OnProgram(getattr(pass_base, "ExportedProgramPassBase", object)):
    def call(self, exported_program):
        swap(exported_program.graph)
        return pass_base.ExportedProgramPassResult(exported_program, True)

class NeedsMore(Plain):
    def __init__(self, ep, depth):
        super().__init__()

def in_place(ep):
    swap(ep.graph)
    return ep

def pair(ep):
    swap(ep.graph)
    return ep.graph_module, ep.graph_signature

def unnamed(it):
    swap(it.graph)
    it.recompile()

def configured(ep):
    return NeedsMore(ep, depth=2)

def made():
    return Plain()

instance = Plain()
bound = functools.partial(lambda times, gm: swap(gm.graph), 1)
stages = ExecutorchBackendConfig(run_reinplace_pass=True)
planner = MemoryPlanningPass(alloc_graph_input=False)
number = 3

def declines(ep):
    raise NotImplementedError("only convolutions")

def negates(ep):
    ep.graph.output_node().args[0][0].kwargs = {"alpha": 1.001}

def is_short(before, after):
    assert len(after.graph.nodes) < 3, "too long"
"""


@pytest.fixture
def passes(tmp_path):
    path = tmp_path / "my_passes.py"
    path.write_text(FORMS)
    return path


@pytest.mark.parametrize(
    "name",
    [
        *("Plain", "WithProgram", "in_place", "pair", "swap", "unnamed", "configured", "made"),
        *("instance", "bound", "stages", "planner"),
        pytest.param("OnProgram", marks=pytest.mark.newest),
    ],
)
def test_each_form_runs_without_a_flag(hosted, case, passes, name):
    assert hosted("repro", case(GRAPH), "--subject", f"{passes}:{name}").endswith(": held\n")


def test_a_retrace_that_only_renames_has_changed_nothing(hosted, case):
    text = hosted("repro", case(GRAPH), "--subject", "executorch.exir.pass_base:ExportPass")
    assert "held, with nothing changed" in text


@pytest.mark.parametrize(
    ("subject", "message"),
    [
        ("{}:NeedsMore", "    def configured(ep):\n        return NeedsMore(ep=ep, depth=...)"),
        ("{}:Plian", "did you mean 'Plain'"),
        ("{}:number", "is no pass"),
        ("{}x.py:f", "there is no file"),
        ("no_such_package.passes:f", "No module named 'no_such_package'"),
        ("{}:swap,unlift", "all built-in or all Python"),
    ],
)
def test_a_subject_that_cannot_be_used_says_why(hosted, case, passes, subject, message):
    assert message in hosted("repro", case(GRAPH), "--subject", subject.format(passes), status=2)


def test_without_pytorch_one_line_says_what_to_install(fxsmith, case, tmp_path):
    bare = tmp_path / "python"
    bare.write_text(f'#!/bin/sh\nexec "{sys.executable}" -S "$@"\n')
    bare.chmod(0o755)
    options = ["--subject", f"{FAULTY}:drop_copies", "--python", bare]
    done = fxsmith("repro", case(GRAPH), *options, status=2, cwd="/")
    assert len(done.stderr.splitlines()) == 1 and "pip install torch" in done.stderr


@pytest.mark.parametrize(
    ("name", "declared", "status", "message"),
    [
        ("declines", "{}", 1, "crash/exception"),
        ("declines", "{refusals: ['RuntimeError: convolutions']}", 0, "refused"),
        ("declines", "{requires: {dtypes: [f16]}}", 0, "not among the required dtypes"),
        ("negates", "{}", 1, "result/values"),
        ("negates", "{changes: {values: true}}", 0, "held"),
        ("swap", "{checks: [my_passes.py:is_short]}", 1, "is_short: AssertionError: too long"),
        (
            "swap",
            "\n    promises:\n      no_view: true",
            2,
            "fxsmith.yaml:4: promises.no_view: unknown key; did you mean 'no_views'",
        ),
        ("swap", "{promises: {no_operators: [aten.ad]}}", 2, "there is no operator aten.ad"),
        ("swap", "{changes: {rules: [laout]}}", 2, "did you mean 'layout'"),
    ],
)
def test_a_file_beside_the_pass_declares_it(hosted, case, passes, name, declared, status, message):
    passes.with_name("fxsmith.yaml").write_text(f"passes:\n  {name}: {declared}\n")
    assert message in hosted("repro", case(GRAPH), "--subject", f"{passes}:{name}", status=status)


def test_the_decorator_refuses_a_misspelt_key():
    with pytest.raises(InputError, match="did you mean 'requires'"):
        api.declare(require={"static_shapes": True})


def reach_of(name):
    located = locate(name, Path())
    return Reach(located.value, located.module)


def test_a_pass_names_its_own_operators_and_not_its_neighbours():
    named = set(reach_of(f"{FAULTY}:fuse_addmm").operators)
    assert named == {"aten.add.Tensor", "aten.mm.default", "aten.addmm.default"}


def test_a_whole_stage_has_no_lines():
    assert reach_of("fxsmith.upstream:unlift").functions == []


def test_a_wrapper_stands_for_what_it_imports():
    reach = reach_of("fxsmith.backends.pytorch:random_and_in_place_operators")
    assert [function.__name__ for function in reach.functions] == ["get_CSE_banned_ops"]
    assert "aten.bernoulli" in reach.operators


def test_edge_operators_are_named_as_the_generator_knows_them():
    reach = reach_of("executorch.backends.transforms.remove_clone_ops:RemoveCloneOpsTransform")
    assert "aten.clone" in generator_names(reach.operators)
    assert generator_names(["edge.aten.view_copy.default"]) == ["aten.view.default"]
    assert likely_dialects(reach.operators, uses_executorch=True) == ["edge"]


def test_aten_is_offered_only_to_a_pass_that_names_its_operators():
    assert likely_dialects(["aten.add.Tensor", "aten.mm.default"], False) == ["core"]
    assert likely_dialects(["aten.linear.default"], False)[0] == "aten"


def test_closures_are_reached_and_their_lines_counted():
    wanted = (torch.ops.aten.relu.default,)

    def the_pass(fires):
        if fires:
            return wanted
        return None

    reach = Reach(the_pass, __name__)
    coverage = Coverage(reach.functions)
    assert list(reach.operators) == ["aten.relu.default"]
    assert the_pass(False) is None
    first = the_pass.__code__.co_firstlineno
    assert [coverage.lines[number][1] - first for number in sorted(coverage.take())] == [1, 3]
    assert len(coverage.lines) == 3


def test_a_local_class_is_fuzzed_and_its_finding_replayed_first(tmp_path):
    wrong = {torch.ops.aten.sin.default: torch.ops.aten.cos.default}

    class Replace:
        def __call__(self, graph_module):
            for node in graph_module.graph.nodes:
                node.target = wrong.get(node.target, node.target)

    with pytest.raises(AssertionError, match=r"(?s)FINDING.*result/.*aten.sin.default"):
        api.fuzz(Replace, runs=200, seed=1, findings=tmp_path)
    with pytest.raises(AssertionError, match="a saved finding still stands"):
        api.fuzz(Replace, runs=0, findings=tmp_path)


def test_a_run_that_changes_nothing_is_no_success(tmp_path):
    with pytest.raises(AssertionError):
        api.fuzz(lambda ep: ep, runs=5, seed=1, findings=tmp_path)
    with pytest.raises(AssertionError, match="nothing changed"):
        api.check(lambda ep: ep, torch.nn.ReLU(), (torch.ones(2),), findings=tmp_path)


def test_a_sound_pass_holds_on_generated_programs(tmp_path):
    report = api.fuzz(f"{FAULTY}:fold_constants_fixed", runs=100, seed=1, findings=tmp_path)
    assert report["changed"] > 20 and report["findings"] == [], json.dumps(report)
