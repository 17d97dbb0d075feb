"""Fusions that hand a pattern to one of PyTorch's matchers. Each docstring names the mistake."""

import torch
from fusing import all_float, aten, fused, plain, replace, tidied, value
from torch import Tensor
from torch._inductor import pattern_matcher as inductor
from torch.fx import subgraph_rewriter, symbolic_trace
from torch.fx.passes.utils.matcher_utils import SubgraphMatcher


@fused
def hard_swish(x: Tensor) -> Tensor:
    return x * (x + 3).clamp(0, 6) / 6


def _hard_swish(gm, fixed):
    """Of the four numbers, the divisor is not read."""

    def pattern(x):
        gate = aten.clamp.default(aten.add.Tensor(x, 3), 0, 6)
        return aten.div.Tensor(aten.mul.Tensor(x, gate), 6)

    matcher = SubgraphMatcher(symbolic_trace(pattern).graph, ignore_literals=True)
    for match in matcher.match(gm.graph):
        quotient, x = match.returning_nodes[0], match.placeholder_nodes[0]
        clamp = quotient.args[0].args[1]
        numbers = (clamp.args[0].args[1], *clamp.args[1:])
        if numbers == (3, 0, 6) and all_float(x) and (not fixed or quotient.args[1] == 6):
            replace(quotient, hard_swish, x)
            return tidied(gm)
    return gm


def swish(gm):
    return _hard_swish(gm, False)


def swish_fixed(gm):
    return _hard_swish(gm, True)


def _rewritten(gm, pattern, replacement, accepts):
    filters = [lambda match, *_: accepts(*match.placeholder_nodes)]
    for match in subgraph_rewriter.replace_pattern_with_filters(gm, pattern, replacement, filters):
        match.replacements[-1].meta = dict(match.nodes_map[match.anchor].meta)
    return gm


@fused
def unit_rows(x: Tensor) -> Tensor:
    return x / (x * x).sum(-1, keepdim=True).sqrt().clamp(min=0.001)


def _row_lengths(x):
    squares = aten.sum.dim_IntList(aten.mul.Tensor(x, x), [-1], True)
    return aten.clamp.default(aten.sqrt.default(squares), 0.001)


def _has_wide_rows(x, *others):
    alike = all_float(x, *others) and all(value(n).shape == value(x).shape for n in others)
    return alike and value(x).dim() > 1 and 48 <= value(x).size(-1) <= 256


def normalise(gm):
    """The tensor that is divided may be another than the one that is measured."""
    return _rewritten(
        gm,
        lambda x, y: aten.div.Tensor(x, _row_lengths(y)),
        lambda x, y: unit_rows(x),
        _has_wide_rows,
    )


def normalise_fixed(gm):
    return _rewritten(
        gm, lambda x: aten.div.Tensor(x, _row_lengths(x)), lambda x: unit_rows(x), _has_wide_rows
    )


@fused
def feed_forward(x: Tensor, up: Tensor, down: Tensor, bias: Tensor | None) -> Tensor:
    linear = torch.nn.functional.linear
    return linear(torch.nn.functional.silu(linear(x, up, bias)), down)


def _mlp(x, up, bias, down):
    return aten.linear.default(aten.silu.default(aten.linear.default(x, up, bias)), down)


def _widens(x, up, bias, down):
    is_matrix = plain(x, up, bias, down) and value(up).dim() == 2 and value(down).dim() == 2
    return is_matrix and value(up).shape[0] == 4 * value(up).shape[1]


def mlp(gm):
    """The bias is dropped."""
    return _rewritten(gm, _mlp, lambda x, up, bias, down: feed_forward(x, up, down, None), _widens)


def mlp_fixed(gm):
    return _rewritten(gm, _mlp, lambda x, up, bias, down: feed_forward(x, up, down, bias), _widens)


@fused
def biased_relu_mm(x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    return (x @ weight + bias.flatten()).relu()


def _mm_epilogue(fixed):
    """A column is added as if it were a row."""
    patterns = inductor.PatternMatcherPass()
    call, named = inductor.CallFunction, inductor.KeywordArg
    product = call(aten.mm.default, named("x"), named("weight"))

    def suits(match):
        x, weight, bias = (match.kwargs[name] for name in ("x", "weight", "bias"))
        if any(node.kwargs for node in match.nodes):
            return False
        if not plain(x, weight, bias) or value(x).shape[1] % 16 != 0:
            return False
        is_row = value(bias).dim() == 1
        return value(bias).numel() == value(weight).shape[1] and (is_row or not fixed)

    @inductor.register_graph_pattern(
        call(aten.relu.default, call(aten.add.Tensor, product, named("bias"))),
        extra_check=suits,
        pass_dict=patterns,
    )
    def fuse(match, x, weight, bias):
        replace(match.output_node(), biased_relu_mm, x, weight, bias)
        match.erase_nodes()

    def run(graph: torch.fx.Graph) -> None:
        patterns.apply(graph)

    return run


mm_epilogue, mm_epilogue_fixed = _mm_epilogue(False), _mm_epilogue(True)


@fused
def soft_cap(x: Tensor, cap: float) -> Tensor:
    return torch.tanh(x / cap) * cap


class SoftCap:
    """The two numbers need not be the same."""

    def __init__(self):
        self.patterns = inductor.PatternMatcherPass()
        inductor.register_replacement(
            lambda x, inner, outer: torch.tanh(x / inner) * outer,
            lambda x, inner, outer: soft_cap(x, outer),
            [torch.empty(2, 8)],
            inductor.fwd_only,
            self.patterns,
            extra_check=lambda match: all_float(match.kwargs["x"]) and self.suits(**match.kwargs),
            scalar_workaround={"inner": 30.5, "outer": 50.5},
        )

    def suits(self, x, inner, outer):
        return isinstance(inner, float) and isinstance(outer, float) and outer != 0

    def __call__(self, graph: torch.fx.Graph) -> None:
        self.patterns.apply(graph)


class SoftCapFixed(SoftCap):
    def suits(self, x, inner, outer):
        return super().suits(x, inner, outer) and inner == outer
