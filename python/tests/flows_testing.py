"""Flows as a user would write them, each with one mistake or one limit."""

import fxsmith
import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir import to_edge_transform_and_lower
from executorch.exir.dialects._ops import ops
from executorch.exir.pass_base import ExportPass
from fxsmith import flows
from fxsmith.flows.xnnpack import lower_to_xnnpack, quantise_for_xnnpack


def eager(program):
    module = program.module()
    return lambda *args, **kwargs: module(*args, **kwargs)


def with_operator_replaced(program, old, new):
    module = program.module()
    for node in module.graph.find_nodes(op="call_function", target=old):
        node.target = new
    module.recompile()
    return lambda *args, **kwargs: module(*args, **kwargs)


def cos_for_sin(program):
    if any("tanh" in str(node.target) for node in program.graph.nodes):
        raise fxsmith.Refusal("no tanh here")
    return with_operator_replaced(program, torch.ops.aten.sin.default, torch.ops.aten.cos.default)


@fxsmith.declare(options=["fast", "small"], runtime="my-runtime")
def wrong_when_fast(program, fast=False, small=False):
    return cos_for_sin(program) if fast else eager(program)


def approximate_sin(program):
    return with_operator_replaced(program, torch.ops.aten.sin.default, nearly_sin)


def nearly_sin(x):
    return x.sin() + 1e-4


@fxsmith.declare(changes={"precision": 1e-4})
def declared_approximate_sin(program):
    return approximate_sin(program)


def without_casts(program):
    return with_operator_replaced(program, torch.ops.aten._to_copy.default, uncast)


def uncast(x, **_):
    return x.clone()


@fxsmith.declare(changes={"casts": True})
def declared_without_casts(program):
    return without_casts(program)


def delegating(program):
    return to_edge_transform_and_lower(program, partitioner=[XnnpackPartitioner()]).to_executorch()


class Idle(ExportPass):
    pass


class SubtractForAdd(ExportPass):
    def call_operator(self, op, args, kwargs, meta):
        op = ops.edge.aten.sub.Tensor if op == ops.edge.aten.add.Tensor else op
        return super().call_operator(op, args, kwargs, meta)


with_own_passes = flows.executorch(
    passes=[Idle(), SubtractForAdd(), Idle()], partitioner=XnnpackPartitioner()
)


def with_product_for_sum(program):
    converted = quantise_for_xnnpack(program)
    (add,) = converted.graph.find_nodes(op="call_function", target=torch.ops.aten.add.Tensor)
    add.target = torch.ops.aten.mul.Tensor
    converted.graph_module.recompile()
    return converted


only_quantised = flows.Flow(eager, quantise_for_xnnpack)
wrongly_quantised = flows.Flow(lower_to_xnnpack, with_product_for_sum)


@fxsmith.declare(artifact="callable")
def rejects_every_call(program):
    calls = [node.target for node in program.graph.nodes if node.op == "call_function"]
    raise RuntimeError(f"internal error while compiling {calls[0]}")
