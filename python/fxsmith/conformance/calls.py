"""The functions that a case's `calls` can name. conformance/program_calls.cpp has ours."""

from __future__ import annotations

import ast
import collections
import functools
import importlib.util
import inspect
import sys
from pathlib import Path
from typing import Any
from unittest import mock

import torch
from executorch.exir.passes import make_alloc_node
from executorch.exir.program._fake_program import get_fake_program, update_to_real_program
from torch._export.passes.lift_constants_pass import ConstantAttrMap
from torch.fx.passes.shape_prop import _extract_tensor_metadata
from torch.utils import _pytree as pytree

from fxsmith import ir
from fxsmith.conformance import passes
from fxsmith.convert.targets import resolve_target, target_name
from fxsmith.standalone.harness import load_file

_NAMED_TUPLE_KEY = "__namedtuple__"


@functools.cache
def _utilities() -> Any:
    """The Arm backend's, without its package of passes. They never call its optional serializer."""
    if importlib.util.find_spec("tosa_serializer") is None:
        sys.modules["tosa_serializer"] = mock.MagicMock()
    folder = Path(importlib.import_module("executorch.backends.arm").__path__[0])
    return load_file(str(folder / "_passes" / "arm_pass_utils.py"))


class Calls:
    """A method for each function, with `_` for the dot in its name."""

    def __init__(self, ep: Any, program: ir.Program) -> None:
        self.ep, self._real, self._program = ep, ep, program
        self._map = ConstantAttrMap()

    def constant_map_add(self, key: Any, name: str) -> None:
        self._map.add(key, name)

    def constant_map_lookup(self, key: Any) -> Any:
        return self._map.get(key)

    def constant_map_contains(self, key: Any) -> bool:
        return key in self._map

    def constant_map_erase(self, key: Any) -> None:
        self._map.pop(key, None)

    def constant_map_size(self) -> int:
        return len(self._map)

    def constant_map_keys(self) -> list[Any]:
        return list(self._map)

    def lift_constants(self) -> None:
        passes.lift_constants(self.ep, self._program, self._map)

    def get_fake_program(self) -> None:
        self._real, self.ep = self.ep, get_fake_program(self.ep)

    def update_to_real_program(self) -> None:
        update_to_real_program(self.ep, self._real)

    def use_real_program(self) -> None:
        self.ep = self._real

    def stored(self, target: str) -> Any:
        return _Stored(collections.ChainMap(self.ep.state_dict, self.ep.constants)[target])

    def read(self, target: str) -> Any:
        return [float(element) for element in self.stored(target).value.detach().flatten()]

    def dialect(self) -> str:
        return {"TRAINING": "aten", "ATEN": "core", "EDGE": "edge"}[self.ep.dialect]

    def set_target(self, node: Any, target: str) -> None:
        node.target = resolve_target(target)

    def clear(self, part: str) -> None:
        if part == "signature":
            self.ep.graph_signature.input_specs.clear()
            self.ep.graph_signature.output_specs.clear()
        elif part == "module_calls":
            del self.ep.module_call_graph[1:]
        else:
            {"symbols": self.ep.range_constraints, "state_dict": self.ep.state_dict}[part].clear()

    def module_calls(self) -> list[str]:
        return [entry.fqn for entry in self.ep.module_call_graph[1:]]

    def target(self, node: Any) -> str:
        return target_name(node.target)

    def arguments(self, node: Any) -> Any:
        return node.args

    def val(self, node: Any) -> Any:
        return node.meta.get("val")

    def tensor_meta(self, node: Any) -> Any:
        return node.meta.get("tensor_meta")

    def make_alloc_node(self, val: Any, tensor_meta: Any) -> Any:
        described = pytree.tree_map_only(torch.Tensor, _extract_tensor_metadata, tensor_meta)
        with self.ep.graph.inserting_before(self.ep.graph.output_node()):
            return make_alloc_node(self.ep.graph_module, val, described)

    def is_get_attr_node(self, node: Any) -> bool:
        return _utilities().is_get_attr_node(node)

    def is_param_node(self, node: Any) -> bool:
        return _utilities().is_param_node(self.ep, node)

    def get_param_tensor(self, node: Any) -> Any:
        return _utilities().get_param_tensor(self.ep, node)

    def get_first_fake_tensor(self, node: Any) -> Any:
        return _utilities().get_first_fake_tensor(node)

    def create_node(
        self,
        target: str,
        args: list[Any],
        kwargs: Any = None,
        before: Any = None,
        quantize: bool = False,
        q_params: Any = None,
    ) -> Any:
        """Upstream infers no metadata, and copies that of a node that the caller names."""
        graph, like = self.ep.graph, next((a for a in args if isinstance(a, torch.fx.Node)), None)
        with graph.inserting_before(before or graph.output_node()):
            return _utilities().create_node(
                graph, resolve_target(target), tuple(args), kwargs, quantize, q_params, like
            )

    def insert_q_dq_pair(self, anchor: Any, q_params: Any) -> Any:
        return _utilities().insert_q_dq_pair(self.ep.graph, anchor, q_params)

    def bind(self, signature: str, args: Any = (), kwargs: Any = None) -> Any:
        bound = _signature_of(signature).bind(*args, **(kwargs or {}))
        bound.apply_defaults()
        return dict(bound.arguments)

    def tree_leaves(self, tree: Any) -> Any:
        return pytree.tree_leaves(_with_named_tuples(tree))

    def same_tree_spec(self, left: Any, right: Any) -> bool:
        specs = [pytree.tree_structure(_with_named_tuples(tree)) for tree in (left, right)]
        return specs[0] == specs[1]

    def view_as_real(self, tensor: Any) -> Any:
        return torch.view_as_real(tensor)


class _Stored:
    """A fake tensor in here is a stored value; any other is metadata, and stands for its type."""

    def __init__(self, value: Any) -> None:
        self.value = value


def read_result(reader: Any, result: Any) -> Any:
    if isinstance(result, _Stored):
        return reader.value(result.value)
    fake = any(
        isinstance(leaf, torch._subclasses.FakeTensor) for leaf in pytree.tree_leaves(result)
    )
    return reader.value(result, recorded=fake)


def _signature_of(text: str) -> inspect.Signature:
    """Python's own parser reads it. It comes from a file, so it is never run."""
    function = ast.parse(f"lambda {text}: None", mode="eval").body
    assert isinstance(function, ast.Lambda)
    given, kind = function.args, inspect.Parameter
    positional = [(a, kind.POSITIONAL_ONLY) for a in given.posonlyargs]
    positional += [(a, kind.POSITIONAL_OR_KEYWORD) for a in given.args]  # type: ignore[misc]
    defaults = [None] * (len(positional) - len(given.defaults)) + given.defaults
    rows: list[Any] = [(*row, d) for row, d in zip(positional, defaults, strict=True)]
    rows.append((given.vararg, kind.VAR_POSITIONAL, None))
    keywords = zip(given.kwonlyargs, given.kw_defaults, strict=True)
    rows += [(a, kind.KEYWORD_ONLY, d) for a, d in keywords]
    rows.append((given.kwarg, kind.VAR_KEYWORD, None))
    return inspect.Signature(
        [kind(a.arg, k, default=ast.literal_eval(d) if d else kind.empty) for a, k, d in rows if a]
    )


_named_tuple_type = functools.cache(collections.namedtuple)


def _with_named_tuples(tree: Any) -> Any:
    if isinstance(tree, list | tuple):
        return type(tree)(map(_with_named_tuples, tree))
    if not isinstance(tree, dict):
        return tree
    fields = {key: _with_named_tuples(item) for key, item in tree.items()}
    name = fields.pop(_NAMED_TUPLE_KEY, None)
    return fields if name is None else _named_tuple_type(name, tuple(fields))(**fields)
