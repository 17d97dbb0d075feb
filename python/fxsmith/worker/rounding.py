"""Measures how far rounding alone can move a program's results.

The program is run several times, and each operator that rounds has its operands and results moved
by a few units in the last place. Cancellation, ties and jumps then show as a wide spread, and where
nothing rounds there is none, so the comparison is exact.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

import torch
from torch.utils import _pytree as pytree

from fxsmith.standalone.behaviour import observe, shape_of

_RUNS = 12
_UNITS = 4  # Of rounding error, given to each operator.
_MARGIN = 2  # Over the widest spread that was seen.

# Beside views and their copies, these only move, select or compare values.
_EXACT = frozenset(
    """
    abs all amax amin any argmax argmin cat ceil clamp clamp_max clamp_min clone constant_pad_nd
    copy _clone_dim_order diagonal_scatter embedding eq fill flip floor full full_like gather ge gt
    hardtanh index index_select isinf isnan le lift_fresh_copy logical_and logical_not logical_or
    logical_xor lt masked_fill masked_scatter masked_select max max_pool1d max_pool2d max_pool3d
    max_pool2d_with_indices max_pool3d_with_indices adaptive_max_pool2d maximum min minimum ne neg
    new_full new_ones new_zeros nonzero ones ones_like pad pixel_shuffle pixel_unshuffle
    reflection_pad1d reflection_pad2d reflection_pad3d relu relu6 repeat replication_pad1d
    replication_pad2d replication_pad3d roll round scalar_tensor select_scatter sign slice_scatter
    stack tril triu trunc type_as upsample_nearest1d upsample_nearest2d where zero zeros zeros_like
    _to_copy _to_dim_order_copy _local_scalar_dense item sort topk argsort
    """.split()  # noqa: SIM905
)
# One correctly rounded step each, so their error is relative to their result.
_ELEMENTARY = frozenset({"add", "sub", "rsub", "mul", "div", "sqrt", "rsqrt", "reciprocal"})
# Which of several equal elements comes first is left open.
_UNORDERED_TIES = frozenset({"sort", "topk", "argsort"})
_UNINITIALISED = ("empty", "new_empty", "_empty")


@dataclass(frozen=True)
class Tolerance:
    rtol: float = 0
    atol: float = 0
    finite_only: bool = False


class Spread:
    def __init__(self, program: Any, inputs: list[Any], watched: list[str], least: float) -> None:
        """`least` is a floor on the unit of rounding, for a pass that may lower the precision."""
        self._runs: list[dict[str, Any] | None] = []
        self._least = least
        self._extreme = False
        for number in range(_RUNS):
            noise = _Noise(number, least)
            try:
                run = _NoisyInterpreter(program.graph_module, noise).run
                self._runs.append(observe(program, inputs, watched, run=run))
            except Exception:  # A jump has put an index out of range, say.
                self._runs.append(None)
            self._extreme |= noise.met_extreme_value
            if not noise.has_rounded:
                break

    def tolerance(self, what: str, expected: Any) -> Tolerance | None:
        """None where rounding decides the whole result, its shape perhaps included."""
        if any(run is None or shape_of(run[what]) != shape_of(expected) for run in self._runs):
            return None
        if not torch.is_tensor(expected) and not isinstance(expected, int | float):
            return Tolerance()
        dtype = expected.dtype if torch.is_tensor(expected) else torch.float64
        wide = torch.complex128 if dtype.is_complex else torch.float64
        exact = torch.as_tensor(expected, dtype=wide)
        moved = torch.stack([torch.as_tensor(run[what], dtype=wide) for run in self._runs if run])
        finite = exact.isfinite()
        if not moved.isfinite()[:, finite].all():
            return None
        spread = (moved - exact).abs().amax(0)[finite]
        if not spread.any():
            return Tolerance(finite_only=self._extreme)
        rounds = dtype.is_floating_point or dtype.is_complex
        rtol = 2 * _MARGIN * _UNITS * max(torch.finfo(dtype).eps, self._least) if rounds else 0
        beyond = (_MARGIN * spread - rtol / 2 * exact.abs()[finite]).max().item()
        return Tolerance(_rounded_up(rtol), _rounded_up(beyond), self._extreme)


def _rounded_up(number: float) -> float:
    return float(f"{number * 1.05:.2g}") if number > 0 else 0


class _Noise:
    """The first run moves everything up, the second down, and the others at random."""

    def __init__(self, number: int, least: float) -> None:
        self.has_rounded = False
        self.met_extreme_value = False
        self.generator = torch.Generator().manual_seed(number)
        self._direction = {0: 1.0, 1: -1.0}.get(number)
        self._least = least

    def moved(self, value: Any, absolute: bool = False) -> Any:
        if isinstance(value, torch.Tensor) and value.is_complex():
            moved = self.moved(torch.view_as_real(value.resolve_conj()), absolute=True)
            return torch.empty_like(value).copy_(torch.view_as_complex(moved.contiguous()))
        if not isinstance(value, torch.Tensor) or not value.is_floating_point():
            return value
        self.has_rounded = True
        limits, wide = torch.finfo(value.dtype), value.double()
        size = wide.abs()
        # Past this, a sound rewrite may overflow where the original did not.
        self.met_extreme_value |= not (size < math.sqrt(limits.max)).all().item()
        unit = _UNITS * max(limits.eps, self._least)
        step = unit * (size + absolute + limits.tiny) * (self._direction or self._signs(value))
        return torch.empty_like(value).copy_(torch.where(size.isfinite(), wide + step, wide))

    def _signs(self, value: Any) -> Any:
        draws = torch.rand(value.shape, generator=self.generator, dtype=torch.float64) - 0.5
        return draws + draws.sign() / 2


class _NoisyInterpreter(torch.fx.Interpreter):
    def __init__(self, module: Any, noise: _Noise) -> None:
        super().__init__(module, garbage_collect_values=False)
        self.extra_traceback = False
        self._noise = noise

    def get_attr(self, target: str, args: Any, kwargs: Any) -> Any:
        value = super().get_attr(target, args, kwargs)
        if isinstance(value, torch.fx.GraphModule):
            return lambda *inputs: _NoisyInterpreter(value, self._noise).run(*inputs)
        return value

    def call_function(self, target: Any, args: Any, kwargs: Any) -> Any:
        schema, noise = getattr(target, "_schema", None), self._noise
        if schema is None or not schema.returns:
            return target(*args, **kwargs)
        name = schema.name.partition("::")[2].removesuffix("_")
        if name.startswith(_UNINITIALISED):
            noise.has_rounded = True
            result = target(*args, **kwargs)
            return result.copy_(torch.randint(100, result.shape, generator=noise.generator) % 3)
        if name in _UNORDERED_TIES:
            return self._with_ties_broken(target, args, kwargs)
        if (
            name in _EXACT
            or name.endswith("_copy")
            or target.is_view
            or _only_moves(name, args, kwargs)
        ):
            return self._exactly(target, args, kwargs)
        elementary = (
            name in _ELEMENTARY
            and len(args) == 1 + (name in ("add", "sub", "rsub", "mul", "div"))
            and not kwargs
        )
        if not elementary:
            written = [a.name for a in schema.arguments if a.alias_info and a.alias_info.is_write]
            names = [argument.name for argument in schema.arguments]
            pairs = zip(names, args, strict=False)
            args = [v if n in written else pytree.tree_map(noise.moved, v) for n, v in pairs]
        elif name in ("add", "sub", "rsub"):
            # A pass may reassociate, and then the error is that of the operands.
            args = [args[0], noise.moved(_as_operand(args[1], args[0]))]
        result = target(*args, **kwargs)
        moved = pytree.tree_map(lambda value: noise.moved(value, absolute=not elementary), result)
        return result.copy_(moved) if schema.is_mutable and torch.is_tensor(result) else moved

    def _exactly(self, target: Any, args: Any, kwargs: Any) -> Any:
        """A cast is exact, but makes a small error in its operand a whole unit of its own."""
        result = target(*args, **kwargs)
        sizes = [a.itemsize for a in args if torch.is_tensor(a) and a.is_floating_point()]
        narrows = torch.is_tensor(result) and result.itemsize < max(sizes, default=0)
        if not narrows or not self._noise.has_rounded or not result.is_floating_point():
            return result
        return result.copy_(self._noise.moved(result))

    def _with_ties_broken(self, target: Any, args: Any, kwargs: Any) -> Any:
        result = target(*args, **kwargs)
        stable = "stable" in target._overloadname and (kwargs.get("stable") or False)
        if stable or args[0].unique().numel() == args[0].numel():
            return result
        self._noise.has_rounded = True
        ranks = args[0].unique(return_inverse=True)[1].double()
        jitter = torch.rand(ranks.shape, generator=self._noise.generator, dtype=torch.float64)
        other = target(ranks + jitter / 2, *args[1:], **kwargs)
        return (result[0], other[1]) if isinstance(result, tuple) else other


def _as_operand(value: Any, other: Any) -> Any:
    """A Python number, as a tensor that can be moved and that changes no result's dtype."""
    if isinstance(value, int | float) and torch.is_tensor(other) and other.is_floating_point():
        return torch.tensor(value, dtype=other.dtype)
    return value


def _only_moves(name: str, args: Any, kwargs: Any) -> bool:
    if name == "index_put":
        return not (args[3] if len(args) > 3 else kwargs.get("accumulate"))
    return name == "scatter" and "reduce" not in kwargs
