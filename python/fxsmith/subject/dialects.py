"""Guesses from the operators that a pass names which programs are meant for it."""

from __future__ import annotations

import functools
from collections.abc import Iterable
from typing import Any

import torch

from fxsmith.convert.targets import resolve_target
from fxsmith.errors import Unsupported

# What the generator must make for these to appear in the edge dialect.
_SOURCES = {
    "dim_order_ops._to_dim_order_copy": "aten._to_copy",
    "dim_order_ops._clone_dim_order": "aten.clone",
    "dim_order_ops._empty_dim_order": "aten.empty",
}


def aten_source(operator: str) -> str:
    """The packet that `to_edge` made this operator of, or its own."""
    packet = ".".join(operator.removeprefix("edge.").split(".")[:2])
    return _SOURCES.get(packet, packet)


def likely_dialects(operators: Iterable[str], uses_executorch: bool) -> list[str]:
    """Aten comes last, or not at all, unless the pass names its operators.

    Its programs are not functional, so a sound pass for functional ones fires there and is wrong.
    """
    names = list(operators)
    aten = [name for name in names if name.startswith("aten.")]
    gone = [name for name in aten if is_decomposed(name)]
    if any(name.startswith("edge.") for name in names):
        return ["edge", "aten"] if gone else ["edge"]
    if not aten:
        return ["edge" if uses_executorch else "core", "aten"]
    edge = ["edge"] if uses_executorch else []
    if not gone:
        return [*edge, "core"]
    return ["aten", "core", *edge] if 2 * len(gone) >= len(aten) else [*edge, "core", "aten"]


def preserved_among(sought: Iterable[str]) -> list[str]:
    """A pass that looks for the edge form of an operator that is not core must be meeting it."""
    names = [name.removeprefix("edge.") for name in sought if name.startswith("edge.aten.")]
    return sorted(
        str(op)
        for name in names
        for op in overloads_of(name)
        if op in _decompositions() and not op._schema.is_mutable
        if not any(result.alias_info for result in op._schema.returns)
    )


def weighted_focus(operators: dict[str, bool]) -> list[str]:
    """Those named by themselves are repeated, so that a long table does not drown them."""
    singled_out = generator_names(name for name, alone in operators.items() if alone)
    others = [name for name in generator_names(operators) if name not in singled_out]
    return singled_out * (1 + len(others) // max(len(singled_out), 1)) + others


def focus_of(operators: dict[str, bool], sought: set[str]) -> list[str]:
    """What the pass looks for comes up at least twice as often as all that it names."""
    focus = weighted_focus(operators)
    aimed = weighted_focus({name: alone for name, alone in operators.items() if name in sought})
    if not aimed or set(aimed) == set(focus):
        return focus
    return focus + aimed * (1 + 2 * len(focus) // len(aimed))


def generator_names(operators: Iterable[str]) -> list[str]:
    """The operators under the names that they have before `to_edge`."""
    names: dict[str, None] = {}
    for name in operators:
        name = name.removeprefix("edge.")
        packet = ".".join(name.split(".")[:2])
        view = name.replace("_copy", "", 1)
        if packet.endswith("_copy") and any(op.is_view for op in overloads_of(view)):
            name = view
        names[_SOURCES.get(packet, name)] = None
    return list(names)


def overloads_of(name: str) -> list[Any]:
    try:
        target = resolve_target(name)
    except Unsupported:
        return []
    if isinstance(target, torch._ops.OpOverloadPacket):
        overloads = [getattr(target, overload) for overload in target.overloads()]
        return [op for op in overloads if not any(a.is_out for a in op._schema.arguments)]
    return [target] if isinstance(target, torch._ops.OpOverload) else []


@functools.cache
def _decompositions() -> Any:
    return torch.export.default_decompositions()


def is_decomposed(name: str) -> bool:
    overloads = overloads_of(name)
    if any(torch.Tag.core in op.tags for op in overloads):
        return False
    return any(op._schema.is_mutable or op in _decompositions() for op in overloads)
