"""Subjects that end in a .pte program: its plan is checked, and the real runtime runs it."""

import executorch.exir  # noqa: F401  Once here, and not in every fork.
import pytest

STATEFUL = """
    total: f32[2,3] = buffer(total)
    x: f32[2,3] = input
    y: f32[2,3] = input
    sum = aten.add.Tensor(total, x)
    sine = aten.sin.default(sum)
    product = aten.mul.Tensor(sine, y)
    difference = aten.sub.Tensor(product, x)
    return sum as buffer_mutation(total), product as input_mutation(y), difference
"""
SUBJECTS = """
from executorch import exir
from executorch.exir.passes import MemoryPlanningPass
from torch.fx.passes.infra.pass_base import PassResult

class Moves(MemoryPlanningPass):
    def __init__(self, place):
        super().__init__()
        self.place = place

    def run(self, module, signature=None):
        result = super().run(module, signature)
        x = module.graph.find_nodes(op="placeholder")[1]
        for node in module.graph.nodes:
            if "sin" in node.name:
                self.place(node.meta["spec"], x.meta["spec"])
        return result

def forget_write_back(module):
    copy = next(node for node in module.graph.nodes if node.name.startswith("copy"))
    copy.args = (copy.args[0], copy.args[0])
    module.recompile()
    return PassResult(module, True)

on_an_input = Moves(lambda spec, x: setattr(spec, "mem_offset", x.mem_offset))
past_the_arena = Moves(lambda spec, x: setattr(spec, "mem_offset", 4096))
nowhere = Moves(lambda spec, x: setattr(spec, "mem_offset", None))
forgetful = exir.ExecutorchBackendConfig(passes=[forget_write_back])
unplanned_outputs = MemoryPlanningPass(alloc_graph_output=False)

def whole_route(exported_program):
    return exir.to_edge(exported_program).to_executorch()
"""
UNSTATEFUL = "x: f32[2,3] = input\ny = aten.sin.default(x)\nreturn y"


@pytest.fixture
def subjects(tmp_path):
    path = tmp_path / "lowerings.py"
    path.write_text(SUBJECTS)
    return path


@pytest.mark.parametrize(
    ("subject", "graph", "verdict"),
    [
        ("fxsmith.upstream:to_executorch", STATEFUL, ": held\n"),
        ("{}:unplanned_outputs", UNSTATEFUL, ": held\n"),
        ("{}:whole_route", UNSTATEFUL, ": held\n"),
        ("{}:whole_route", STATEFUL, ": held\n"),
        (
            "fxsmith.upstream:to_executorch",
            UNSTATEFUL.replace("aten.sin", "aten.erfinv"),
            "refused: the runtime lacks a kernel",
        ),
    ],
)
def test_a_sound_lowering_is_no_finding(hosted, case, subjects, subject, graph, verdict):
    text = hosted("repro", case(graph), "--subject", subject.format(subjects), status=None)
    assert verdict in text


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("on_an_input", "memory/overwritten"),
        ("past_the_arena", "memory/arena-bounds"),
        ("nowhere", "memory/unplanned"),
        ("forgetful", "result/state"),
    ],
)
def test_a_faulty_lowering_is_confirmed_by_its_script(hosted, case, subjects, name, rule):
    file = case(STATEFUL)
    options = ["--time", 1e-9, "-o", file.with_name("reduced.yaml")]
    text = hosted("reduce", file, f"{subjects}:{name}", *options, status=1)
    assert f"{name} breaks {rule}" in text


@pytest.mark.parametrize(
    ("subject", "rest"),
    [
        # The named buffer gets the number of the equal constant, and no such first value is stored.
        ("fxsmith.upstream:to_executorch", "sum"),
        ("{}:whole_route", "other"),
    ],
)
def test_lost_state_is_confirmed_by_its_script(hosted, case, subjects, subject, rest):
    graph = f"""
        other: f32[1] = buffer(other)
        total: f32[1] = buffer(total)
        sum = aten.add.Tensor(other, total)
        return {rest} as buffer_mutation(total), sum
    """
    file = case(graph, 'state: {other: "f32[1](1)", total: "f32[1](1)"}')
    options = ["--time", 1e-9, "-o", file.with_name("reduced.yaml")]
    text = hosted("reduce", file, subject.format(subjects), *options, status=1)
    assert "breaks memory/size" in text and "instruction 0 (aten::add) reads" in text


def test_a_lost_write_to_a_buffer_is_confirmed_by_its_script(hosted, case):
    graph = """
        total: u8[2] = buffer(total, persistent=False)
        other: u8[2] = buffer(other)
        finite = aten.isfinite.default(total)
        copied = aten.copy_.default(total, other)
        return finite, copied
    """
    file = case(graph, "dialect: aten")
    options = ["--time", 1e-9, "-o", file.with_name("reduced.yaml")]
    text = hosted("reduce", file, "portable", *options, status=1)
    assert "breaks memory/state-not-written" in text


@pytest.mark.newest
def test_a_file_that_fails_on_the_runtime_is_a_finding_with_its_log_line(hosted, case):
    graph = "x: f32[2,3] = input\ny = aten.constant_pad_nd.default(x, [-1, 0])\nreturn y"
    file = case(graph)
    options = ["--time", 1e-9, "-o", file.with_name("reduced.yaml")]
    text = hosted("reduce", file, "fxsmith.upstream:to_executorch", *options, status=1)
    assert "breaks result/fails-to-run" in text and "must be non-negative" in text


def test_no_pass_can_follow_one_that_emits(hosted, case):
    pipeline = "fxsmith.upstream:to_executorch,fxsmith.upstream:decompose"
    assert "no pass can follow" in hosted("repro", case(STATEFUL), "--subject", pipeline, status=2)
