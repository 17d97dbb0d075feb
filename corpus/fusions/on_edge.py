"""Fusions for the edge dialect. Each docstring names the mistake."""

import torch
from executorch.exir.dialects._ops import ops
from executorch.exir.pass_base import ExportPass
from fusing import both, fused, plain, replace, tidied, value
from torch import Tensor
from torch.fx.passes.utils.source_matcher_utils import get_source_partitions

edge = ops.edge.aten


class PadIntoConv(ExportPass):
    """The value of the padding is not read."""

    def folds(self, pad):
        return True

    def call_operator(self, op, args, kwargs, meta):
        if op == edge.convolution.default and args[0].node.target == edge.constant_pad_nd.default:
            pad, amounts = args[0].node, args[0].node.args[1]
            is_even = len(amounts) == 4 and amounts[0] == amounts[1] and amounts[2] == amounts[3]
            weight = args[1].data
            fits = weight.dim() == 4 and weight.size(1) >= 16 and not args[6]
            if is_even and fits and min(amounts) > 0 and args[4] == [0, 0] and self.folds(pad):
                source = self.tracer.proxy(pad.args[0])
                unpadded = type(args[0])(value(pad.args[0]), source)
                args = (unpadded, *args[1:4], [amounts[2], amounts[0]], *args[5:])
        return super().call_operator(op, args, kwargs, meta)


class PadIntoConvFixed(PadIntoConv):
    def folds(self, pad):
        return len(pad.args) < 3 or pad.args[2] == 0


@fused
def shuffle(x: Tensor, groups: int) -> Tensor:
    return x.unflatten(1, (groups, -1)).transpose(1, 2).flatten(1, 2).clone()


_SHUFFLE = (edge.view_copy.default, edge.permute_copy.default, edge.view_copy.default)


def _channel_shuffle(node, fixed):
    """The last two dimensions may be swapped as well."""
    matched, x = [], node
    for target in _SHUFFLE:
        if x.op != "call_function" or x.target != target:
            return None
        matched.append(x)
        x = x.args[0]
    _, permute, split = matched
    if not plain(x) or value(x).ndim != 4 or value(node).shape != value(x).shape:
        return None
    grouped = value(split).shape
    if len(grouped) != 5 or grouped[0] != value(x).shape[0] or grouped[3:] != value(x).shape[2:]:
        return None
    if permute.args[1][:3] != [0, 2, 1] or (fixed and permute.args[1][3] != 3):
        return None
    return (shuffle, x, grouped[1]) if all(isinstance(n, int) for n in grouped) else None


channel_shuffle, channel_shuffle_fixed = both(_channel_shuffle)


@fused
def leaky_linear(x: Tensor, weight: Tensor, bias: Tensor, slope: float) -> Tensor:
    return torch.nn.functional.leaky_relu(torch.addmm(bias, x, weight), slope)


def _linear_leaky(gm, fixed):
    """The slope is always the default one."""
    found = get_source_partitions(gm.graph, [torch.nn.Linear, torch.nn.LeakyReLU])
    linears = [part.output_nodes[0] for part in found.get(torch.nn.Linear, [])]
    for part in found.get(torch.nn.LeakyReLU, []):
        activation = part.output_nodes[0]
        linear = activation.args[0]
        if linear in linears and linear.target == edge.addmm.default and not linear.kwargs:
            bias, x, weight = linear.args
            slope = activation.args[1] if fixed and len(activation.args) > 1 else 0.01
            replace(activation, leaky_linear, x, weight, bias, slope)
            return tidied(gm)
    return gm


def linear_leaky(gm):
    return _linear_leaky(gm, False)


def linear_leaky_fixed(gm):
    return _linear_leaky(gm, True)
