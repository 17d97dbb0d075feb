"""Pytree specs, in both directions."""

from __future__ import annotations

import collections
import functools
import json
from typing import Any

from torch.utils import _pytree as pytree

from fxsmith import ir, releases


@functools.cache
def _named_tuple(name: str, fields: tuple[str, ...]) -> type:
    kind = collections.namedtuple("Fields", fields, rename=True)  # type: ignore[misc]
    kind.__module__, _, kind.__name__ = name.rpartition(".")
    kind.__qualname__ = kind.__name__
    return kind


def build_tree(tree: ir.TreeSpec) -> Any:
    """A custom type that is not registered in this process becomes a tuple."""
    if tree.kind == "leaf":
        return pytree.tree_structure(0)
    children = [build_tree(child) for child in tree.children]
    if tree.kind == "dict":
        return pytree.TreeSpec(dict, list(tree.keys), children)
    if tree.kind == "named_tuple" and len(tree.keys) == len(children):
        kind = _named_tuple(tree.type_name, tuple(tree.keys))
        return pytree.TreeSpec(collections.namedtuple, kind, children)
    if tree.kind == "custom" and tree.type_name in pytree.SERIALIZED_TYPE_TO_PYTHON_TYPE:
        kind = pytree.SERIALIZED_TYPE_TO_PYTHON_TYPE[tree.type_name]
        decode = pytree.SUPPORTED_SERIALIZED_TYPES[kind].from_dumpable_context
        context = json.loads(tree.context or "null")
        return pytree.TreeSpec(kind, decode(context) if decode else context, children)
    return pytree.TreeSpec(list if tree.kind == "list" else tuple, None, children)


def read_tree(spec: Any, like: ir.TreeSpec | None = None) -> ir.TreeSpec:
    """`like` is given back if `spec` is what it builds."""
    if like is not None and build_tree(like) == spec:
        return like
    if spec is None or spec.is_leaf():
        return ir.TreeSpec()
    children = [read_tree(child) for child in releases.children_of(spec)]
    if spec.type in (tuple, list):
        return ir.TreeSpec(spec.type.__name__, children)
    if spec.type is dict and all(isinstance(key, str) for key in spec.context):
        return ir.TreeSpec("dict", children, list(spec.context))
    if spec.type is collections.namedtuple:
        name = f"{spec.context.__module__}.{spec.context.__qualname__}".removeprefix(".")
        return ir.TreeSpec("named_tuple", children, list(spec.context._fields), name)
    known = pytree.SUPPORTED_SERIALIZED_TYPES.get(spec.type)
    name = known.serialized_type_name if known else spec.type.__qualname__
    encode = known.to_dumpable_context if known else None
    context = json.dumps(encode(spec.context) if encode else spec.context, default=repr)
    return ir.TreeSpec("custom", children, [], name, context)
