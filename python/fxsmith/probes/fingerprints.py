"""Tells cheaply whether two graphs are the same, but for their names."""

from __future__ import annotations

from typing import Any, NamedTuple

import torch
from torch._subclasses.fake_tensor import FakeTensor

from fxsmith.probes.contents import Contents
from fxsmith.probes.holders import Held, held_by

# A retrace turns tuples into lists.
_AS_LISTS = str.maketrans("()", "[]", ", ")


class Fingerprint(NamedTuple):
    structure: tuple[Any, ...]
    values: tuple[Any, ...]  # It keeps their blocks alive.


def is_delegate(value: Any) -> bool:
    return type(value).__name__ == "LoweredBackendModule"


def has_data(value: Any) -> bool:
    return (
        isinstance(value, torch.Tensor)
        and not isinstance(value, FakeTensor)
        and value.device.type == "cpu"
        and value.layout == torch.strided
        and type(value.data) is torch.Tensor
    )


def attribute_of(module: Any, path: str) -> Any:
    for name in path.split("."):
        module = getattr(module, name, None)
    return module


def fingerprint_of(held: Held, contents: Contents) -> Fingerprint:
    taker = _Taker(contents)
    return Fingerprint(taker.program(held), tuple(taker.values))


class _Taker:
    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        self.values: list[Any] = []

    def program(self, held: Held) -> tuple[Any, ...]:
        inputs = [spec and spec.target for spec in held.inputs]
        for target in filter(None, inputs):
            self._value(held.stored(target))
        written = [spec and spec.target and spec.kind for spec in held.outputs]
        return tuple(inputs), tuple(written), self._graph(held.module)

    def _graph(self, module: Any) -> tuple[Any, ...]:
        places: dict[Any, str] = {}
        rows = []
        for node in module.graph.nodes:
            places[node] = f"%{len(places)}"
            if node.op == "placeholder":
                rows.append((None, "", _type_of(node.meta.get("val"))))
                continue
            target = node.target
            if node.op in ("get_attr", "call_module"):
                target = self._value(attribute_of(module, target))
            uses = (node.args, sorted(node.kwargs.items()) if node.kwargs else ())
            text = repr(torch.fx.node.map_arg(uses, places.get)).translate(_AS_LISTS)
            is_call = node.op.startswith("call")
            rows.append((target, text, _type_of(node.meta.get("val")) if is_call else None))
        return tuple(rows)

    def _value(self, value: Any) -> Any:
        if isinstance(value, torch.fx.GraphModule):
            return self._graph(value)
        if is_delegate(value):
            return self.program(held_by(value.original_module))
        if has_data(value):
            geometry = (value.dtype, value.shape, value.stride(), value.storage_offset())
            self.values.append((geometry, self._contents.of_tensor(value)))
        return "tensor" if isinstance(value, torch.Tensor) else type(value).__name__


def _type_of(recorded: Any) -> Any:
    if isinstance(recorded, torch.Tensor):
        sizes = recorded.shape
        return recorded.dtype, tuple([n if type(n) is int else n.node._expr for n in sizes])
    if isinstance(recorded, list | tuple):
        return tuple(map(_type_of, recorded))
    return None
