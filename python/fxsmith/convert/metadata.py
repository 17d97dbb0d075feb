"""The metadata beside `val` that export leaves on a node, and that real passes rely on."""

from __future__ import annotations

from typing import Any

import torch
from torch.fx.experimental.symbolic_shapes import CallMethodKey
from torch.fx.passes.shape_prop import TensorMetadata, _extract_tensor_metadata
from torch.fx.traceback import NodeSource
from torch.utils._pytree import SequenceKey

from fxsmith import ir
from fxsmith.convert.targets import is_edge_operator

_ROOT_FRAME = ("", "__main__.Model")
_STACK_TRACE = '  File "model.py", line 1, in forward\n'


def add_provenance(node: Any, source: ir.Node, dialect: str, number: int) -> None:
    """Where the node came from. `number` counts the nodes of all graphs, from 1."""
    meta = node.meta
    if source.tensor_meta is not ir.ABSENT:
        meta["tensor_meta"] = _tensor_metadata(source.tensor_meta)
    elif isinstance(meta.get("val"), torch.Tensor):
        # Retracing, which every edge program has been through, leaves None here.
        retraced = dialect == "edge" and node.op != "placeholder"
        meta["tensor_meta"] = None if retraced else _extract_tensor_metadata(meta["val"])
    if node.op == "output" and dialect == "edge" and "val" not in meta:
        meta["val"] = torch.fx.node.map_arg(node.args[0], lambda result: result.meta.get("val"))
    if node.op == "output" or (node.op == "placeholder" and not source.module_stack):
        return
    frames = source.module_stack or [_ROOT_FRAME]
    meta["nn_module_stack"] = {f"L__self__{path}": (path, kind) for path, kind in frames}
    meta["stack_trace"] = source.annotations.get("stack_trace", _STACK_TRACE)
    if node.op == "call_function":
        made_up = f"{node.name};OpOverload.{source.target.partition('aten.')[2] or source.target}"
        meta["torch_fn"] = tuple(source.annotations.get("torch_fn", made_up).split(";", 1))
    if dialect != "aten":
        meta["from_node"] = [NodeSource(node)]
        if hasattr(node.target, "_schema"):
            meta["original_aten"] = (
                node.target._op if is_edge_operator(node.target) else node.target
            )
    if dialect == "edge":
        meta["debug_handle"] = number


def number_module_calls(graph: Any) -> None:
    """Export marks a module's later calls with `@1`, `@2` and so on, which unflatten needs."""
    calls: dict[str, int] = {}
    entered: dict[str, Any] = {}
    for node in graph.nodes:
        stack = node.meta.get("nn_module_stack")
        if node.op == "placeholder" or not stack:
            continue
        for key in stack.keys() - entered.keys():
            calls[key] = calls.get(key, -1) + 1 if stack[key][0] else 0
        entered = stack
        node.meta["nn_module_stack"] = {
            f"{key}@{calls[key]}" if calls[key] else key: frame for key, frame in stack.items()
        }


def _tensor_metadata(described: Any) -> Any:
    if isinstance(described, list | tuple):
        return type(described)(map(_tensor_metadata, described))
    if not isinstance(described, ir.TensorType):
        return None
    shape = torch.Size(described.sizes)
    return TensorMetadata(
        shape, described.dtype, described.requires_grad, described.strides, None, False, {}
    )


def bind_data_dependent_sizes(node: Any, bound: set[Any]) -> None:
    """Records where each data-dependent symbol that is not in `bound` yet is first seen."""
    found = {}

    def visit(value: Any, path: tuple[Any, ...]) -> None:
        if isinstance(value, list | tuple):
            for index, item in enumerate(value):
                visit(item, (*path, SequenceKey(index)))
        elif isinstance(value, torch.Tensor):
            visit(tuple(value.shape), (*path, CallMethodKey("size")))
        elif isinstance(value, torch.SymInt | torch.SymFloat):
            symbol = value.node.expr
            if symbol.is_Symbol and value.node.hint is None and symbol not in bound:
                bound.add(symbol)
                found[symbol] = path

    visit(node.meta.get("val"), ())
    if found and node.op != "placeholder":
        node.meta["unbacked_bindings"] = found
