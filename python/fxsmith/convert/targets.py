"""The engine's names for what a node calls. A name never leads to any other Python function."""

from __future__ import annotations

import builtins
import functools
import importlib
import math
import operator
from typing import Any

import torch

from fxsmith.errors import Unsupported

_OPERATOR_NAMES = """
    add sub mul truediv floordiv mod pow neg pos abs eq ne lt le gt ge and_ or_ xor not_ lshift
    rshift"""
_FUNCTIONS: dict[str, Any] = {
    "getitem": operator.getitem,
    "builtins.round": builtins.round,
    **{f"operator.{name}": getattr(operator, name) for name in _OPERATOR_NAMES.split()},
    **{f"math.{name}": getattr(math, name) for name in ("ceil", "floor", "trunc", "sqrt")},
    **{f"torch.{name}": getattr(torch, name) for name in vars(torch) if name.startswith("sym_")},
}
_FUNCTION_NAMES = {function: name for name, function in _FUNCTIONS.items()}

# Operators that exist only once a module has been imported, by namespace.
_LIBRARIES = {
    "quantized_decomposed": "torch.ao.quantization.fx._decomposed",
    "dim_order_ops": "executorch.exir.passes.dim_order_ops_registry",
    "executorch_prim": "executorch.exir.passes.executorch_prim_ops_registry",
}


@functools.cache
def resolve_target(name: str) -> Any:
    """Raises Unsupported for an operator that this installation does not have."""
    if name in _FUNCTIONS:
        return _FUNCTIONS[name]
    parts = name.split(".")
    try:
        root = torch.ops
        if parts[0] == "memory" and parts[1:] in (["alloc"], ["free"], ["view"]):
            return getattr(importlib.import_module("executorch.exir.memory"), parts[1])
        if parts[0] in ("edge", "backend"):
            ops = importlib.import_module("executorch.exir.dialects._ops").ops
            root = getattr(ops, parts.pop(0))
        if parts[0] in _LIBRARIES:
            importlib.import_module(_LIBRARIES[parts[0]])
        if len(parts) not in (2, 3) or any(part in ("__class__", "__dict__") for part in parts):
            raise AttributeError(name)
        target = functools.reduce(getattr, parts, root)
    except (AttributeError, ImportError, RuntimeError) as error:
        raise Unsupported(f"the installed PyTorch has no operator {name}") from error
    if not is_operator(target):
        raise Unsupported(f"{name} is no operator")
    return target


def is_edge_operator(target: Any) -> bool:
    """Told by the class's name, so that ExecuTorch need not be installed."""
    return type(target).__name__.startswith(("EdgeOpOverload", "BackendOpOverload"))


def is_operator(target: Any) -> bool:
    kinds = (torch._ops.OperatorBase, torch._ops.OpOverloadPacket)
    return isinstance(target, kinds) or is_edge_operator(target)


def target_name(target: Any) -> str:
    if isinstance(target, torch._ops.HigherOrderOperator):
        return f"higher_order.{target.name()}"
    if is_edge_operator(target):
        prefix = "edge" if type(target).__name__.startswith("Edge") else "backend"
        if type(target).__name__.endswith("Packet"):
            return f"{prefix}.{target._qualified_op_name.replace('::', '.')}"
        return f"{prefix}.{target._op}"
    if is_operator(target):
        return str(target)
    if getattr(target, "__hash__", None) and target in _FUNCTION_NAMES:
        return _FUNCTION_NAMES[target]
    module = getattr(target, "__module__", None) or type(target).__module__
    name = getattr(target, "__name__", type(target).__name__)
    return f"{module.removeprefix('executorch.exir.')}.{name}"
