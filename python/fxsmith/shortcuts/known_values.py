"""Each pass and each verifier computes the fake value of every call again.

Here a value is noted with the call that gave it, and serves again for the same operator on the
very same operands. So only what a pass has changed is computed, with what follows from it.
"""

from __future__ import annotations

from typing import Any

import torch
from torch._C import _get_dispatch_mode, _TorchDispatchModeKey
from torch.fx.node import map_aggregate
from torch.utils.weak import WeakIdKeyDictionary

from fxsmith.probes.patching import wrap

_LITERALS = (
    int,
    float,
    str,
    type(None),
    torch.dtype,
    torch.device,
    torch.layout,
    torch.memory_format,
)
_DEPENDS_ON_DATA = {torch.Tag.dynamic_output_shape, torch.Tag.data_dependent_output}
_calls_by_value = WeakIdKeyDictionary()


class _Call:
    def __init__(self, target: Any, arguments: Any) -> None:
        is_of_edge_dialect = hasattr(type(target), "to_out_variant")
        self._operator = target._op if is_of_edge_dialect else target
        self._operands: list[Any] = []  # This keeps their ids in use.
        modes = torch.is_grad_enabled(), _get_dispatch_mode(_TorchDispatchModeKey.FAKE)
        self._key = self._operator, modes, map_aggregate(arguments, self._key_of)

    def gave(self, value: Any) -> bool:
        first = _first_tensor(value)
        noted = None if first is None else _calls_by_value.get(first)
        return noted is not None and noted[:2] == (self._key, _ids(value))

    def note(self, value: Any) -> None:
        first, op = _first_tensor(value), self._operator
        if first is None or not isinstance(op, torch._ops.OpOverload) or op._schema.is_mutable:
            return
        is_new = set(_ids(value)).isdisjoint(map(id, self._operands))
        if is_new and _DEPENDS_ON_DATA.isdisjoint(op.tags):
            _calls_by_value[first] = self._key, _ids(value), self._operands

    def _key_of(self, argument: Any) -> Any:
        if isinstance(argument, _LITERALS):
            return type(argument), argument
        self._operands.append(argument)
        return id(argument)


def _parts(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _ids(value: Any) -> list[int]:
    return list(map(id, _parts(value)))


def _first_tensor(value: Any) -> Any:
    return next(filter(torch.is_tensor, _parts(value)), None)


def _in_passes_of(base: Any, proxied: Any) -> None:
    def data_of(argument: Any) -> Any:
        if isinstance(argument, proxied):
            return argument.data
        # Only the pass's tracer can put a tensor or a symbol into the graph.
        return argument if isinstance(argument, _LITERALS) else object()

    def node_of(argument: Any) -> Any:
        return argument.node if isinstance(argument, proxied) else argument

    def emit(
        original: Any, the_pass: Any, kind: str, target: Any, args: Any, kwargs: Any, meta: Any
    ) -> Any:
        tracer, value = the_pass.tracer, meta.data.get("val")
        call = _Call(target, map_aggregate((args, kwargs), data_of))
        if not call.gave(value) or type(tracer).__module__ != base.__module__:
            result = original(the_pass, kind, target, args, kwargs, meta)
            call.note(result.data)
            return result
        is_of_aten_dialect = isinstance(target, torch._ops.OpOverload)
        name = target.overloadpacket.__name__ if is_of_aten_dialect else None
        node = tracer.graph.create_node(kind, target, *map_aggregate((args, kwargs), node_of), name)
        node.meta.update(meta.data)
        return proxied(value, tracer.proxy(node))

    wrap(base, "_fx", emit)


def values_in_export_passes(pass_base: Any) -> None:
    _in_passes_of(pass_base._ExportPassBaseDeprecatedDoNotUse, pass_base.ProxyValue)


def values_in_edge_passes(pass_base: Any) -> None:
    _in_passes_of(pass_base._ExportPassBase, pass_base.ProxyValue)


def values_in_verifiers(arg_validator: Any) -> None:
    validator = arg_validator.EdgeOpArgValidator

    def call_function(original: Any, interpreter: Any, target: Any, args: Any, kwargs: Any) -> Any:
        if isinstance(interpreter, validator):
            value = interpreter.node.meta.get("val")
            if _Call(target, (args, kwargs)).gave(value):
                return value
        return original(interpreter, target, args, kwargs)

    wrap(torch.fx.Interpreter, "call_function", call_function)
