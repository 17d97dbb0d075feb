"""The passes that the manual's examples suppose the reader to have."""

import torch
from executorch.exir.dialects._ops import ops
from executorch.exir.pass_base import ExportPass


def fuse(graph_module):
    """Wrong below zero."""
    for node in graph_module.graph.find_nodes(
        op="call_function", target=ops.edge.aten.relu.default
    ):
        node.target = ops.edge.aten.abs.default


def fold(program: torch.export.ExportedProgram):
    program.graph.eliminate_dead_code()


class FuseLinear(ExportPass):
    """Sound: it only takes an absolute value twice."""

    def call_operator(self, op, args, kwargs, meta):
        if op == ops.edge.aten.abs.default:
            args = (super().call_operator(op, args, kwargs, meta),)
        return super().call_operator(op, args, kwargs, meta)


class RemoveViews(ExportPass):
    pass


class SplitConvolutions(FuseLinear):
    def __init__(self, exported_program, most_channels):
        super().__init__()


class Encoder(torch.nn.Module):
    def forward(self, x):
        return x.sin().abs()
