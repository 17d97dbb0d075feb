"""A small model, and passes of every form for watch_test.py. Those named wrong are."""

import torch
from executorch.exir.backend.backend_details import BackendDetails, PreprocessResult
from executorch.exir.dialects._ops import ops
from executorch.exir.pass_base import ExportPass
from torch.fx.passes.infra.pass_base import PassBase, PassResult

aten, edge = torch.ops.aten, ops.edge.aten


class Small(torch.nn.Module):
    def __init__(self):
        super().__init__()
        torch.manual_seed(0)
        self.head = torch.nn.Sequential(torch.nn.Linear(4, 4), torch.nn.ReLU())

    def forward(self, x):
        return torch.sin(self.head(x)) * 2


class Counter(torch.nn.Module):
    def __init__(self, first=0.0):
        super().__init__()
        self.register_buffer("total", torch.full((2,), first))

    def forward(self, x):
        seen = self.total.sin()
        self.total.add_(x)
        return seen


def exported(**settings):
    return torch.export.export(Small(), (torch.randn(3, 4),), **settings)


def retarget(graph, old, new, *more):
    for node in graph.nodes:
        if node.target in old:
            node.target, node.args = new, (*node.args, *more)
    graph.owning_module.recompile()


class ReluToClamp(ExportPass):
    def __init__(self, least=0):
        super().__init__()
        self.least = least

    def call_operator(self, op, args, kwargs, meta):
        if op == edge.relu.default:
            op, args = edge.clamp.default, (args[0], self.least)
        return super().call_operator(op, args, kwargs, meta)


class WrongSine(PassBase):
    def call(self, graph_module):
        retarget(graph_module.graph, [edge.sin.default], edge.cos.default)
        return PassResult(graph_module, True)


class Raises(PassBase):
    def call(self, graph_module):
        if any(node.target == edge.sin.default for node in graph_module.graph.nodes):
            raise KeyError("sin")
        return PassResult(graph_module, False)


def relu_to_clamp(module):
    retarget(module.graph, [aten.relu.default], aten.clamp_min.default, 0)


def wrong_sine(module):
    retarget(module.graph, [aten.sin.default], aten.cos.default)


def wrong_sine_of_graph(graph):
    retarget(graph, [aten.sin.default], aten.cos.default)


def cosine_to_sine(module):
    retarget(module.graph, [aten.cos.default], aten.sin.default)


def wrong_on_edge(module):
    retarget(module.graph, [edge.sin.default], edge.cos.default)
    return PassResult(module, True)


def wrong_update(module):
    retarget(module.graph, [edge.add.Tensor], edge.sub.Tensor)
    return PassResult(module, True)


def wrong_at_other_sizes(program):
    """The mean of the example's three rows."""
    for node in program.graph.find_nodes(op="call_function", target=aten.mean.dim):
        node.target = aten.sum.dim_IntList
        with program.graph.inserting_after(node):
            third = program.graph.call_function(aten.div.Tensor)
        node.replace_all_uses_with(third, propagate_meta=True)
        third.args = (node, 3)
    program.graph_module.recompile()


def wrong_on_doubles_of_three(module):
    """Right on Small, whose factor is 2."""
    for node in module.graph.find_nodes(op="call_function", target=edge.mul.Tensor):
        if len(node.all_input_nodes) == 2 and node.args[1].name.startswith("_lifted"):
            node.target, node.args = edge.add.Tensor, (node.args[0], node.args[0])
    return PassResult(module, True)


class WatchedBackend(BackendDetails):
    @staticmethod
    def preprocess(edge_program, compile_specs):
        WrongSine()(edge_program.graph_module)
        return PreprocessResult(processed_bytes=b"nothing runs this")


MANAGER = torch.fx.passes.infra.pass_manager.PassManager([ReluToClamp(), WrongSine()])
