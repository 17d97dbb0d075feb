"""Upstream builds the same tables again for each model. Here each is built once."""

from __future__ import annotations

import contextlib
import copy
import functools
from collections.abc import Iterator
from typing import Any

import torch

from fxsmith.probes.patching import wrap


def _operators_known() -> int:
    return _operators_defined(tuple(len(getattr(torch.ops, it)._dir) for it in torch.ops._dir))


@functools.lru_cache(1)
def _operators_defined(_looked_up: tuple[int, ...]) -> int:
    """To count them is slow, and a new one is soon looked up."""
    return len(torch._C._dispatch_get_all_op_names())


def _keep_until_operators_are_added(owner: Any, name: str, copied: Any) -> None:
    kept: dict[Any, Any] = {}

    def once(original: Any, *args: Any, **options: Any) -> Any:
        if options:
            return original(*args, **options)
        key = tuple(frozenset(arg) if isinstance(arg, set) else arg for arg in args)
        if (key, _operators_known()) not in kept:
            made = original(*args)  # It may add some itself.
            kept[key, _operators_known()] = made
        return copied(kept[key, _operators_known()])

    wrap(owner, name, once)


def composite_operators(utils: Any) -> None:
    _keep_until_operators_are_added(utils, "_collect_all_valid_cia_ops", set)


def _copy_of_table(table: Any) -> Any:
    new = dict.__new__(type(table))
    vars(new).update({name: copy.copy(value) for name, value in vars(table).items()})
    return new


def default_decompositions(program: Any) -> None:
    _keep_until_operators_are_added(program, "default_decompositions", _copy_of_table)


def edge_decompositions(tracer: Any) -> None:
    _keep_until_operators_are_added(tracer, "_default_decomposition_table", _copy_of_table)


def overridden_kernels(program: Any) -> None:
    """Each export and decomposition registers some 12,000 kernels, one by one, and removes them."""
    fake_rules = torch._subclasses.fake_impls.op_implementations_dict
    known: dict[Any, tuple[Any, Any]] = {}
    depth = 0

    def key_of(operator: Any, kernel: Any) -> Any:
        is_partial = isinstance(kernel, functools.partial)
        return id(operator), (kernel.func, *kernel.keywords.values()) if is_partial else kernel

    @contextlib.contextmanager
    def override(original: Any, kernels: dict[Any, Any]) -> Iterator[None]:
        nonlocal depth
        depth += 1
        try:
            with original(kernels) if depth > 1 else all_at_once(original, kernels):
                yield
        finally:
            depth -= 1

    @contextlib.contextmanager
    def all_at_once(original: Any, kernels: dict[Any, Any]) -> Iterator[None]:
        new = {op: kernel for op, kernel in kernels.items() if key_of(op, kernel) not in known}
        with original(new):
            for op, kernel in new.items():
                known[key_of(op, kernel)] = op.py_kernels.copy(), fake_rules[op]
        own = [op.py_kernels for op in kernels]
        for op, kernel in kernels.items():
            table, fake_rules[op] = known[key_of(op, kernel)]
            op.py_kernels = table.copy()
            op._dispatch_cache.clear()
        try:
            yield
        finally:
            for op, table in zip(kernels, own, strict=True):
                op.py_kernels = table
                op._dispatch_cache.clear()
                fake_rules.pop(op, None)

    wrap(program, "_override_composite_implicit_decomp", override)


def onnx_registry(registration: Any) -> None:
    """It leaves out operators that are not yet defined, as the quantised ones are at first."""
    registry, defined = registration.ONNXRegistry, torch._C._dispatch_get_all_op_names
    original = registry.from_torchlib
    made = functools.cache(lambda _, *args, **kwargs: original(*args, **kwargs))

    def from_torchlib(*args: Any, **kwargs: Any) -> Any:
        new = copy.copy(made(len(defined()), *args, **kwargs))
        new.functions = {target: list(found) for target, found in new.functions.items()}
        return new

    registry.from_torchlib = staticmethod(from_torchlib)


def onnx_decompositions(decomp: Any) -> None:
    _keep_until_operators_are_added(decomp, "create_onnx_friendly_decomposition_table", dict)


def dim_orders(tensor: Any) -> None:
    """It defines a class at each call."""
    known: dict[Any, Any] = {}

    def dim_order(original: Any, strides: Any) -> Any:
        if not all(type(stride) is int for stride in strides):
            return original(strides)
        if tuple(strides) not in known:
            known[tuple(strides)] = original(strides)
        return known[tuple(strides)]

    wrap(tensor, "dim_order_from_stride", dim_order)


def field_types(serialiser: Any) -> None:
    """It evaluates the annotations of a class for each field of each object."""
    serialiser.get_type_hints = functools.cache(serialiser.get_type_hints)
