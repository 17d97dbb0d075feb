"""Passes whose results are right on the example, or nearly right, or not there at all."""

import torch
from torch.fx.node import map_arg

aten = torch.ops.aten


def follow(program, target, make):
    """`make` gives the operator and the other arguments of a call on each result of `target`."""
    for node in program.graph.find_nodes(op="call_function", target=target):
        if not (call := make(node)):
            continue
        users = list(node.users)
        with program.graph.inserting_after(node):
            new = program.graph.call_function(call[0], (node, *call[1:]))
        with node.meta["val"].fake_mode:
            new.meta = {**node.meta, "val": call[0](*map_arg(new.args, lambda n: n.meta["val"]))}
        for user in users:
            user.replace_input_with(node, new)
        for spec in program.graph_signature.output_specs:
            if spec.arg.name == node.name:
                spec.arg.name = new.name


def scales_products(program):
    follow(program, aten.mm.default, lambda _: (aten.mul.Tensor, 1.01))


def saturates_at_six(program):
    follow(program, aten.add.Tensor, lambda _: (aten.clamp.default, None, 6))


def squeezes_rows(program):
    follow(program, aten.relu.default, lambda _: (aten.squeeze.dims, [0]))


def keeps_32_rows(program):
    follow(program, aten.relu.default, lambda _: (aten.slice.Tensor, 0, 0, 32))


def draws_from_a_normal(program):
    for node in program.graph.find_nodes(op="call_function", target=aten.rand.default):
        node.target = aten.randn.default


def moves_a_factor_into_the_weight(program):
    def halve(node):
        weight = node.args[1]
        name = program.graph_signature.inputs_to_parameters.get(weight.name)
        stored = program.state_dict.get(name)
        if stored is None or len(weight.users) > 1 or node.args[0] is weight:
            return None
        if stored.dtype != torch.float32 or not stored.is_contiguous():
            return None
        stored.data.mul_(2)
        return aten.mul.Tensor, 0.5

    follow(program, aten.mm.default, halve)


def idles(graph: torch.fx.Graph):
    pass


def compiles(program):
    module = program.module()
    return lambda *inputs: module(*inputs)
