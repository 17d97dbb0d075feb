"""Passes that each break one rule on the program of scripts_test.py, in the plainest way."""

import itertools
import os
import sys

import fxsmith
import torch
from torch.export.graph_signature import TensorArgument
from torch.fx.passes.infra.pass_base import PassBase, PassResult

aten = torch.ops.aten


def call_of(program, target):
    return program.graph.find_nodes(op="call_function", target=target)[0]


def swaps_operands(ep):
    node = call_of(ep, aten.add.Tensor)
    node.args = node.args[::-1]


def repeats_a_name(ep):
    call_of(ep, aten.neg.default).name = call_of(ep, aten.add.Tensor).name


def drops_an_argument(ep):
    node = call_of(ep, aten.add.Tensor)
    node.args = node.args[:1]


def leaves_an_attribute(ep):
    ep.graph_module.table = torch.ones(2, 3)
    node = call_of(ep, aten.neg.default)
    with ep.graph.inserting_before(node):
        node.args = (ep.graph.get_attr("table"),)


def renames_an_input_spec(ep):
    ep.graph_signature.input_specs[0].arg = TensorArgument("other")


def stores_a_fake(ep):
    ep.state_dict["total"] = next(iter(ep.graph.nodes)).meta["val"]


def mutates_a_stranger(ep):
    ep.graph_signature.output_specs[0].target = "stranger"


def records_another_dtype(ep):
    node = call_of(ep, aten.neg.default)
    node.meta["val"] = node.meta["val"].double()


def forgets_metadata(ep):
    call_of(ep, aten.neg.default).meta.clear()


def leaves_core(ep):
    call_of(ep, aten.neg.default).target = aten.silu.default


def forgets_ranges(ep):
    ep.range_constraints.clear()


def flattens_the_call_spec(ep):
    ep.module_call_graph[0].signature.out_spec = torch.utils._pytree.tree_structure([0])


def narrows_the_output(ep):
    node = call_of(ep, aten.neg.default)
    node.target, node.kwargs = aten._to_copy.default, {"dtype": torch.half}
    node.meta["val"] = node.meta["val"].half()


def transposes_in_memory(ep):
    node = call_of(ep, aten.clone.default)
    node.kwargs = {}
    node.meta["val"] = node.args[0].meta["val"].clone()


def subtracts_from_the_buffer(ep):
    call_of(ep, aten.add.Tensor).target = aten.sub.Tensor


def freezes_a_draw(ep):
    node = call_of(ep, aten.rand.default)
    node.target, node.args = aten.full.default, (node.args[0], 0.5)


def takes_the_example_for_the_size(ep):
    node = call_of(ep, aten.div.Tensor)
    node.args = (node.args[0], int(node.args[1].meta["val"].node.hint))


def makes_a_parameter_a_tensor(ep):
    swaps_operands(ep)
    ep.state_dict["weight"] = ep.state_dict["weight"].data


def denies_its_change(graph_module):
    swaps_operands(graph_module)
    return PassResult(graph_module, False)


class WorksOnce(PassBase):
    done = False

    def call(self, graph_module):
        if not self.done:
            swaps_operands(graph_module)
        self.done = True
        return PassResult(graph_module, True)


class RemembersWeights:
    def __init__(self):
        self.seen = {}

    def __call__(self, exported_program):
        swaps_operands(exported_program)
        weights = exported_program.state_dict
        weights["weight"] = self.seen.setdefault("weight", weights["weight"])


_RUNS = itertools.count()


def counts_its_runs(ep):
    with ep.graph.inserting_before(ep.graph.output_node()):
        ep.graph.call_function(aten._assert_scalar.default, (True, f"run {next(_RUNS)}"))


@fxsmith.declare(promises={"idempotent": True})
def swaps_back(ep):
    swaps_operands(ep)


@fxsmith.declare(promises={"no_operators": [aten.neg]})
def keeps_neg(ep):
    swaps_operands(ep)


@fxsmith.declare(checks=[lambda before, after: len(after.graph.nodes) < len(before.graph.nodes)])
def does_not_shrink(ep):
    swaps_operands(ep)


def aborts(ep):
    print("last words", flush=True)
    os.abort()


def exits(ep):
    sys.exit(0)


def hangs(ep):
    while True:
        print("still here")


def eats_memory(ep):
    kept = []
    while True:
        kept.append(torch.ones(2**26))


def is_noisy(ep):
    os.write(1, b"FXSW\x01" + bytes(range(256)) * 1000)
    print("\0" * 100_000, file=sys.stderr)
    assert sys.stdin is None or os.read(0, 1) == b""
    swaps_operands(ep)
