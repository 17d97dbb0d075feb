"""With the short cuts, upstream gives what it gives without them."""

import copy
import multiprocessing
import runpy
import sys

import executorch.backends.xnnpack.partition.xnnpack_partitioner  # noqa: F401  Before any fork.
import pytest
import torch

from frontend.listing_testing import listing
from fxsmith.flows.portable import lower_to_portable
from fxsmith.flows.xnnpack import lower_to_xnnpack
from fxsmith.shortcuts import emitting, installing, tables
from fxsmith.shortcuts.graphs import Outline
from fxsmith.standalone.behaviour import graph_modules
from fxsmith.standalone.emitted import lowered_with_state


class Counter(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.linear = torch.nn.Linear(3, 3)
        self.register_buffer("x", torch.ones(2, 3))  # An input has that name too.

    def forward(self, x, n):
        self.x[0].add_(x[1])
        return self.linear(self.x + x).t() * 2.5, torch.softmax(x * n, -1)


class Branches(torch.nn.Module):
    def forward(self, x):
        return torch.cond(x.sum() > 0, torch.nn.functional.silu, torch.cos, (x,)) + x.shape[0]


class Resizes(torch.nn.Module):
    """Whatever the table says, upstream keeps the first and decomposes the second."""

    def forward(self, x):
        x = torch.ops.aten.upsample_nearest2d.default(x, [3, 3])
        return torch.ops.aten.upsample_bilinear2d.default(x, [4, 4], False)


class Tied(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.first = self.second = torch.nn.Parameter(torch.ones(2))

    def forward(self, x):
        return x * self.first + self.second


class Tabled(torch.nn.Module):
    """One partition reads only the constant."""

    def __init__(self):
        super().__init__()
        self.table = torch.ones(2)

    def forward(self, x):
        return torch.rms_norm(self.table, [2], x)


class Masked(torch.nn.Module):
    def forward(self, x):
        return x[x > 0]


def counter():
    torch.manual_seed(0)
    return torch.export.export(Counter(), (torch.ones(2, 3), torch.ones(3, dtype=torch.int32)))


def branches():
    shapes = [{0: torch.export.Dim("rows", max=8)}]
    return torch.export.export(Branches(), (torch.ones(4, 2),), dynamic_shapes=shapes)


def contents(program):
    signature = program.graph_signature
    specs = [(it.kind, it.target) for it in (*signature.input_specs, *signature.output_specs)]
    return specs, [listing(module) for module in graph_modules(program)]


def in_a_fork_with_short_cuts(function, *arguments):
    with multiprocessing.get_context("fork").Pool(1, installing.install) as pool:
        return pool.apply(function, arguments)


@pytest.mark.newest
def test_one_trace_decomposes_generated_programs_as_upstream_does(hosted, tmp_path):
    from fxsmith.shortcuts.one_trace import decomposed
    from fxsmith.shortcuts.recording import GivesUp

    hosted("gen", "--seed=1", "--count=20", "--dialect=aten", "--format=py", "-o", tmp_path)
    programs = [torch.export.export(Resizes(), (torch.ones(1, 1, 2, 2),)), counter(), branches()]
    for model in map(runpy.run_path, sorted(map(str, tmp_path.glob("*.py")))):
        inputs, shapes = model["example_inputs"](), model["DYNAMIC_SHAPES"]
        programs.append(torch.export.export(model["Model"](), *inputs, dynamic_shapes=shapes))
    compared = 0
    for number, program in enumerate(programs):
        table = {} if number % 3 == 2 else torch.export.default_decompositions()
        try:
            ours = decomposed(program, table)
        except (GivesUp, torch._export.verifier.SpecViolationError):
            continue
        assert contents(ours) == contents(program.run_decompositions(table)), program
        compared += 1
    assert compared >= 0.8 * len(programs)


@pytest.mark.newest
@pytest.mark.parametrize(("model", "reason"), [(Tied, "share"), (Masked, "depends on data")])
def test_one_trace_gives_up_on_what_it_cannot_follow(model, reason):
    from fxsmith.shortcuts.one_trace import decomposed
    from fxsmith.shortcuts.recording import GivesUp

    with pytest.raises(GivesUp, match=reason):
        decomposed(torch.export.export(model(), (torch.ones(2),)), {})


def files_of(lower):
    """As each ships, and the first with its state shown too."""
    shipped = lower(counter())
    edge = emitting.take_edge_program(shipped)
    again = (lambda it: it.to_executorch(), edge) if edge else (lower, counter())
    tabled = torch.export.export(Tabled(), (torch.ones(2),))
    files = shipped, lowered_with_state(*again), lower(branches()), lower(tabled)
    return [each.buffer for each in files], edge is not None


@pytest.mark.parametrize("lower", [lower_to_portable, lower_to_xnnpack])
def test_a_lowering_gives_the_same_bytes(lower):
    files, was_lowered_once = in_a_fork_with_short_cuts(files_of, lower)
    assert was_lowered_once and files == files_of(lower)[0]


def test_a_graph_that_a_short_cut_has_marked_can_be_copied():
    module = torch.export.export(torch.nn.ReLU(), (torch.ones(2),)).graph_module
    outline = Outline(module)
    assert outline.fits(module) and copy.deepcopy({"mark": outline}) == {"mark": None}


def test_a_short_cut_stays_off_on_a_release_that_lacks_its_name(monkeypatch):
    monkeypatch.setattr(installing, "switched_off", [])
    installing.take(tables.composite_operators, type(sys)("another_release"))
    (line,) = installing.switched_off
    assert "composite_operators is off" in line and "_collect_all_valid_cia_ops" in line
