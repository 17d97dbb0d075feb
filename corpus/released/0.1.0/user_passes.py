import fxsmith
import torch

aten = torch.ops.aten


@fxsmith.declare(dialect="core", requires={"static_shapes": True})
def subtract_by_adding(graph_module):
    """Wrong: it forgets an alpha that the call has."""
    for node in graph_module.graph.nodes:
        if node.target == aten.sub.Tensor and node.meta["val"].is_floating_point():
            node.target, node.kwargs = aten.add.Tensor, {"alpha": -1}
    graph_module.recompile()


@fxsmith.declare(dialect="core")
def count_dims_from_the_front(graph_module):
    """Wrong: export leaves out a dim of 0."""
    for node in graph_module.graph.nodes:
        if node.target == aten.cat.default:
            node.args = (node.args[0], node.args[1] % node.meta["val"].dim())
    graph_module.recompile()


def negate_by_multiplying(graph, dtype):
    """Right. fxsmith.yaml says how to call it."""
    for node in graph.nodes:
        if node.target == aten.neg.default and node.meta["val"].dtype == dtype:
            node.target, node.args = aten.mul.Tensor, (node.args[0], -1)


@fxsmith.declare(dialect="core", promises={"idempotent": True}, refusals=[NotImplementedError])
def relu_by_clamping(graph_module):
    """Right."""
    for node in graph_module.graph.nodes:
        if node.target == aten.relu.default:
            node.target, node.args = aten.clamp.default, (node.args[0], 0)
    graph_module.recompile()
