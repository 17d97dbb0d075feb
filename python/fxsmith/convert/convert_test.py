from pathlib import Path

import pytest
import torch

from fxsmith import ir
from fxsmith.convert import from_exported, to_exported
from fxsmith.convert.symbols import SymbolBuilder
from fxsmith.convert.targets import resolve_target
from fxsmith.errors import Unsupported
from fxsmith.standalone.behaviour import inputs_of, results_of, values_differ
from fxsmith.standalone.identity import describe
from fxsmith.wire import Reader, Writer

SEEDS = sorted((Path(__file__).parents[3] / "corpus" / "seeds").glob("*.core.pt2"))


def over_the_wire(ep):
    return Reader(Writer().program(from_exported(ep)).message()).program()


@pytest.mark.parametrize("path", SEEDS, ids=lambda path: path.stem)
def test_a_real_program_comes_back_the_same(path):
    real = torch.export.load(path)
    built = to_exported(over_the_wire(real))
    built.validate()
    assert describe(built) == describe(real)
    assert built.graph_signature == real.graph_signature


class Sizes(torch.nn.Module):
    def forward(self, x, y):
        return torch.cat([x, y])[1:].repeat(2, 1), x.nonzero(), x.shape[0] // 2


def test_derived_and_data_dependent_sizes_live_in_a_real_shape_env():
    batch = torch.export.Dim("batch", min=2, max=9)
    inputs = (torch.ones(3, 2), torch.ones(7, 2))
    real = torch.export.export(Sizes(), inputs, dynamic_shapes=({0: batch}, {0: 2 * batch + 1}))
    built = to_exported(over_the_wire(real))
    assert describe(built) == describe(real)
    assert built.range_constraints == real.range_constraints
    expected, actual = (
        results_of(p, inputs_of(p)).outputs for p in (real, built.run_decompositions())
    )
    assert not any(values_differ(*pair) for pair in zip(expected, actual, strict=True))


def test_storage_is_shared_within_a_program_and_never_between_two():
    model = torch.nn.Linear(2, 2)
    model.bias = torch.nn.Parameter(model.weight.data[1])
    program = over_the_wire(torch.export.export(model, (torch.ones(2),)))
    first, second = to_exported(program).state_dict, to_exported(program).state_dict
    first["weight"].data.fill_(7)
    assert first["bias"].tolist() == [7, 7]
    assert torch.equal(second["bias"], model.bias)


class Tabled(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.table = torch.ones(2, 3)

    def forward(self, x):
        return x + self.table


def test_the_fake_mode_knows_a_constant_as_that_of_export_does():
    real = torch.export.export(Tabled(), (torch.ones(3),))
    for program in real, to_exported(over_the_wire(real)):
        fake = next(iter(program.graph.nodes)).meta["val"]
        assert fake.fake_mode.from_tensor(program.module().table) is fake


def test_a_wrong_program_survives_both_ways():
    ep = torch.export.export(torch.nn.Linear(2, 2), (torch.ones(2),)).run_decompositions()
    program = from_exported(ep)
    nodes = program.graph.nodes
    nodes[3], nodes[4] = nodes[4], nodes[3]
    nodes[-2].args[0] = ir.NodeRef("gone")
    nodes.insert(0, ir.Node("table", "get_attr", "nowhere"))
    program.inputs.pop(0)
    again = over_the_wire(to_exported(program))
    assert [(n.name, n.args) for n in again.graph.nodes] == [(n.name, n.args) for n in nodes]
    assert (again.inputs, again.graph.attributes) == (program.inputs, {})


@pytest.mark.parametrize(
    "name", ["os.system", "builtins.eval", "aten.add.op", "aten.nothing.default"]
)
def test_a_name_leads_to_operators_only(name):
    with pytest.raises(Unsupported):
        resolve_target(name)


def test_an_expression_from_a_file_is_never_run():
    with pytest.raises(Unsupported):
        SymbolBuilder({}).number(ir.SymExpr("bool", "sympify('1 + 1')", ()))


class CalledTwice(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.block = torch.nn.Sequential(torch.nn.Tanh())

    def forward(self, x):
        return self.block(self.block(x).sin())


def test_the_calls_of_a_module_are_told_apart_as_export_does():
    def call_numbers(program):
        stacks = [node.meta.get("nn_module_stack", {}) for node in program.graph.nodes]
        return [[key.partition("@")[2] for key in stack] for stack in stacks if stack]

    real = torch.export.export(CalledTwice(), (torch.ones(2),))
    assert call_numbers(to_exported(over_the_wire(real))) == call_numbers(real)
    assert call_numbers(real)[-1] == ["", "1", "1"]
