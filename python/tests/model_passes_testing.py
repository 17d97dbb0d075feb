"""A core pass and an edge pass that fire on most real models, each wrong and right."""

import fxsmith
import torch
from executorch.exir.dialects._ops import ops
from executorch.exir.pass_base import ExportPass

aten, edge = torch.ops.aten, ops.edge.aten


def subtract_instead(graph_module, alpha):
    for node in graph_module.graph.find_nodes(op="call_function", target=aten.add.Tensor):
        of_tensors = all(isinstance(operand, torch.fx.Node) for operand in node.args)
        if of_tensors and not node.kwargs and node.meta["val"].is_floating_point():
            node.target, node.kwargs = aten.sub.Tensor, {"alpha": alpha}
    graph_module.recompile()


@fxsmith.declare(dialect="core")
def right_core(graph_module):
    subtract_instead(graph_module, -1)


@fxsmith.declare(dialect="core")
def wrong_core(graph_module):
    subtract_instead(graph_module, -0.99)


class RightEdge(ExportPass):
    """Moves a factor of 2 through each product, and adds the bias afterwards."""

    def scaled(self, x, meta):
        return super().call_operator(edge.mul.Scalar, (x, 2), {}, meta)

    def call_operator(self, op, args, kwargs, meta):
        if op not in (edge.mm.default, edge.addmm.default) or kwargs:
            return super().call_operator(op, args, kwargs, meta)
        *bias, x, weight = args
        twice = super().call_operator(edge.mm.default, (self.scaled(x, meta), weight), {}, meta)
        result = super().call_operator(edge.mul.Scalar, (twice, 0.5), {}, meta)
        return super().call_operator(edge.add.Tensor, (result, *bias), {}, meta) if bias else result


class WrongEdge(RightEdge):
    """Also saturates the operand, as if it were quantised."""

    def scaled(self, x, meta):
        twice = super().scaled(x, meta)
        return ExportPass.call_operator(self, edge.clamp.default, (twice, -1, 1), {}, meta)
