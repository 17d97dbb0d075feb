"""Runs a graph with what rounds moved by a few units in its last place.

engine/trial/rounding.h gives the idea, and says which calls round. interpreter_noise.cpp does the
same on the reference interpreter, and comparison_vectors.yaml holds both to the same answers.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch
from torch.fx.node import map_aggregate

from fxsmith.protocol.requests import Noise, Rounding

_UNITS_OF_WIDE_FLOATS = 4
_FLOAT32_EPSILON = torch.finfo(torch.float32).eps
_LARGE = 1 << 16  # Elements.


def _is_inexact(value: Any) -> bool:
    return isinstance(value, torch.Tensor) and (value.is_floating_point() or value.is_complex())


def _is_rounded_number(value: Any) -> bool:
    return type(value) is float and torch.tensor(value, dtype=torch.float32).item() != value


def _is_mask(tensor: Any) -> bool:
    if tensor.numel() > _LARGE and not _is_mask(tensor[(0,) * (tensor.dim() - 1)][:64]):
        return False
    return bool(((tensor == 0) | (tensor == 1) | (tensor == -1)).all())


def _parts_of(tensor: Any) -> Any:
    """Real numbers of at least 32 bits."""
    parts = torch.view_as_real(tensor.resolve_conj()) if tensor.is_complex() else tensor
    return parts if parts.itemsize >= 4 else parts.float()


def _like(tensor: Any, parts: Any) -> Any:
    whole = torch.view_as_complex(parts.contiguous()) if tensor.is_complex() else parts
    if whole.dtype == tensor.dtype and whole.stride() == tensor.stride():
        return whole
    return torch.empty_like(tensor).copy_(whole)


class _Call:
    def __init__(self, target: Any, args: Any, kwargs: Any) -> None:
        self._target, self._args, self._kwargs = target, args, kwargs
        schema = getattr(target, "_schema", None)
        parameters = schema.arguments if schema is not None and schema.is_mutable else []
        given = dict(zip((each.name for each in parameters), args, strict=False)) | kwargs
        self.written = [
            given.get(p.name) for p in parameters if p.alias_info and p.alias_info.is_write
        ]
        is_in_place = args and self.written and self.written[0] is args[0]
        self.updated: Any = args[0] if is_in_place else None
        is_random = torch.Tag.nondeterministic_seeded in getattr(target, "tags", ())
        self.is_repeatable = not self.written and not is_random
        self.operands: list[Any] = []
        self._edited(self.operands.append)

    def _edited(self, edit: Callable[[Any], Any]) -> Any:
        def on_leaf(leaf: Any) -> Any:
            is_read = _is_inexact(leaf) and not any(leaf is each for each in self.written)
            return edit(leaf) if is_read else leaf

        return map_aggregate((self._args, self._kwargs), on_leaf)

    def scale_number_beside_integers(self, factor: float) -> None:
        """In `integers // 0.6` it is the one operand that rounds."""
        pair = self._args[:2]
        if any(torch.is_tensor(each) and not _is_inexact(each) for each in pair):
            scaled = (each * factor if _is_rounded_number(each) else each for each in pair)
            self._args = (*scaled, *self._args[2:])

    def result(self, edit: Callable[[Any], Any] | None = None) -> Any:
        args, kwargs = self._edited(edit) if edit else (self._args, self._kwargs)
        return self._target(*args, **kwargs)


class NoisyInterpreter(torch.fx.Interpreter):
    def __init__(self, module: Any, noise: Noise, generator: Any = None) -> None:
        super().__init__(module)
        self.extra_traceback = False
        self._noise = noise
        self._generator = generator or torch.Generator().manual_seed(noise.run // 2)
        self._is_second, self._is_one_way = noise.run % 2 == 1, noise.run < 2

    def get_attr(self, target: str, args: Any, kwargs: Any) -> Any:
        value = super().get_attr(target, args, kwargs)
        if isinstance(value, torch.fx.GraphModule):
            return NoisyInterpreter(value, self._noise, self._generator).run
        return value

    def run_node(self, node: Any) -> Any:
        rounding = self._noise.calls.get(node.name)
        if not rounding or node.op != "call_function" or getattr(node.target, "is_view", False):
            return super().run_node(node)
        args, kwargs = self.fetch_args_kwargs_from_env(node)
        if rounding == Rounding.OPEN_TIES:
            return self._with_ties_broken(node.target, args, kwargs)
        if rounding == Rounding.STEP:
            return self._stepped(node.target(*args, **kwargs))
        if rounding == Rounding.UNQUANTISED:
            return self._unquantised(node, args, kwargs)
        if rounding == Rounding.UNDEFINED:
            return self._filled(node.target(*args, **kwargs))
        return self._rounded(_Call(node.target, args, kwargs), rounding)

    def _rounded(self, call: _Call, rounding: int) -> Any:
        operands = sorted(call.operands, key=torch.numel)
        is_relative = rounding == Rounding.RELATIVE
        # A mask stays one however it is computed, and is about to be scaled by a huge number.
        if is_relative and call.is_repeatable and operands and all(map(_is_mask, operands)):
            exact = call.result()
            if _is_inexact(exact) and _is_mask(exact):
                return exact
        largest = operands[-1].numel() if operands else 1
        # Moving one factor of a product does as well as moving both, and copies no weight.
        spared = operands[-1] if is_relative and largest > _LARGE else None
        if all(each is spared for each in operands):
            spared = None

        def moved_operand(operand: Any) -> Any:
            return operand if operand is spared else self._moved(operand, largest, 0)

        is_still = self._is_one_way or rounding == Rounding.NARROWS
        if not is_still and _is_inexact(call.updated):  # Terms can cancel in an in-place call too.
            call.updated.copy_(self._moved(call.updated, largest, 0))
        if not is_still and not operands:
            unit = _UNITS_OF_WIDE_FLOATS * _FLOAT32_EPSILON
            call.scale_number_beside_integers(1 - unit if self._is_second else 1 + unit)
        result = call.result(None if is_still else moved_operand)
        is_list = isinstance(result, list | tuple)
        results = list(result) if is_list else [result]
        for number, value in enumerate(results):
            if not _is_inexact(value):
                continue
            floor = 1 if rounding == Rounding.ABSOLUTE else torch.finfo(value.dtype).tiny
            moved = self._moved(value, largest, floor)
            if self._is_second:
                moved = self._made_finite(moved, call, number if is_list else None)
            results[number] = value.copy_(moved) if call.written else moved
        return tuple(results) if is_list else results[0]

    def _moved(self, tensor: Any, largest_operand: int, floor: float) -> Any:
        limits, parts = torch.finfo(tensor.dtype), _parts_of(tensor)
        # A long sum gathers more error than a short one.
        units = _UNITS_OF_WIDE_FLOATS * max(1, largest_operand**0.25 / 4)
        unit = max(limits.eps, self._noise.least_error, units * min(limits.eps, _FLOAT32_EPSILON))
        signed = -unit if self._is_second else unit
        if self._is_one_way:
            share = torch.ones_like(parts).copysign_(parts).mul_(signed)
        else:
            share = self._random_shares(torch.empty_like(parts)).mul_(signed)
        size = parts.norm(dim=-1, keepdim=True) if tensor.is_complex() else parts.abs()
        is_finite = parts.numel() == 0 or size.max() < limits.max / 2
        moved = share.mul_(size.add_(floor)).add_(parts)
        if not is_finite:
            moved = torch.where(size < torch.inf, moved.clamp_(-limits.max, limits.max), parts)
        return _like(tensor, moved)

    def _random_shares(self, empty: Any) -> Any:
        """Between a half and 1, of either sign."""
        empty.uniform_(-0.5, 0.5, generator=self._generator)
        return empty.add_(empty.sign(), alpha=0.5)

    def _made_finite(self, result: Any, call: _Call, number: int | None) -> Any:
        """NaN and overflows become numbers. An operand's infinity, such as a mask's, stays."""
        parts = own = _parts_of(result)
        if parts.sum().isfinite() or parts.isfinite().all():  # The first is far cheaper.
            return result
        if call.is_repeatable and parts.isinf().any():
            again = call.result(lambda operand: operand.masked_fill(operand.isinf(), torch.nan))
            own = _parts_of(again if number is None else again[number])
        largest = torch.finfo(result.dtype).max
        finite = torch.where(own.isinf(), parts.clamp(-largest, largest), parts)
        return _like(result, finite.masked_fill(parts.isnan(), self._noise.run % 4 - 1))

    def _stepped(self, steps: Any) -> Any:
        limits = torch.iinfo(steps.dtype)
        moves = torch.randint(-1, 2, steps.shape, generator=self._generator, dtype=torch.int32)
        moved = moves.neg_() if self._is_second else moves
        return steps.copy_(moved.add_(steps).clamp_(limits.min, limits.max))

    def _unquantised(self, node: Any, args: Any, kwargs: Any) -> Any:
        """Floats pass through a quantisation, unclipped. Its end adds up to half a step."""
        value, scale = args[0], torch.as_tensor(args[1])
        if "dequantize" not in str(node.target):
            return value
        if "per_channel" in str(node.target):
            axis = args[3] % value.dim()
            scale = scale.reshape([-1 if dim == axis else 1 for dim in range(value.dim())])
        value = value if _is_inexact(value) else node.target(*args, **kwargs)
        # Moves of one size would cancel in a product whenever their signs agreed.
        moves = 0.5 if self._is_one_way else self._random_shares(torch.empty(value.shape)) / 2
        return value + (scale * (-moves if self._is_second else moves)).to(value.dtype)

    def _filled(self, result: Any) -> Any:
        if result.dtype == torch.bool:
            return result.fill_(self._is_second)
        if _is_inexact(result) and not self._is_second:
            return result.fill_(torch.nan)
        return result.copy_(torch.randint(-100, 101, result.shape, generator=self._generator))

    def _with_ties_broken(self, target: Any, args: Any, kwargs: Any) -> Any:
        result = target(*args, **kwargs)
        if not args or target._schema.is_mutable:
            return result
        keys = args[0].double().nan_to_num(torch.inf) if _is_inexact(args[0]) else args[0]
        ranks = keys.unique(return_inverse=True)[1].double()
        jitter = torch.rand(ranks.shape, generator=self._generator, dtype=torch.float64)
        if self._is_one_way:
            jitter = torch.arange(ranks.numel()).view(ranks.shape).double() / ranks.numel()
        other = target(ranks + jitter / (-2 if self._is_second else 2), *args[1:], **kwargs)
        return (result[0], other[1]) if isinstance(result, tuple) else other
