"""Runs a graph on fake tensors, and records it without its writes and with its calls decomposed."""

from __future__ import annotations

import functools
import operator
from typing import Any

import torch
from torch import (
    _disable_functionalization,
    _enable_functionalization,
    _from_functional_tensor,
    _functionalize_has_data_mutation,
    _functionalize_has_metadata_mutation,
    _sync,
    _to_functional_tensor,
)
from torch._C import DispatchKey, _dispatch_has_kernel_for_dispatch_key
from torch._decomp import _should_decompose_because_unsafe_op
from torch._export.utils import _is_preservable_cia_op
from torch.fx.node import map_aggregate, map_arg
from torch.fx.passes.shape_prop import _extract_tensor_metadata
from torch.fx.traceback import NodeSource
from torch.utils._python_dispatch import TorchDispatchMode

_INHERITED = ("nn_module_stack", "source_fn_stack", "stack_trace", "torch_fn", "custom")
_CONTROL_FLOW = ("cond", "map_impl", "while_loop")
_SYMBOLS = (torch.SymInt, torch.SymFloat, torch.SymBool)
_may_be_kept = functools.cache(_is_preservable_cia_op)


class GivesUp(Exception):
    pass


class Recording(TorchDispatchMode):
    def __init__(self, table: Any, source: Any, placeholders: list[Any]) -> None:
        super().__init__()
        self._root, self._graph = torch.nn.Module(), torch.fx.Graph()
        self._table, self._source = table, source
        self._at = source.graph.output_node()
        # By the id of a tensor, which is kept so that the id stays in use, or by a symbolic value.
        self._nodes: dict[Any, tuple[Any, Any]] = {}
        self._values: dict[Any, Any] = {}
        for node in placeholders:
            new = self._graph.node_copy(node)
            new.name = node.name
            value = _without_contents(node.meta["val"])
            self._track(value, new)
            self._values[node] = _functional(value)

    def run(self) -> Any:
        """Gives the values that the graph returns."""
        for node in self._source.graph.nodes:
            self._at = node
            if node.op == "call_function":
                self._values[node] = self._result_of(node)
        return map_arg(self._at.args[0], self._values.__getitem__)

    def write(self, placeholder: Any, value: Any) -> Any:
        return self._call(torch.ops.aten.copy_.default, (self._values[placeholder], value), {})

    def written_value(self, placeholder: Any) -> Any:
        """None if it was only read."""
        value = self._values[placeholder]
        if not torch.is_tensor(value):
            return None
        if _functionalize_has_metadata_mutation(value):
            raise GivesUp("an input is reshaped in place")
        return value if _functionalize_has_data_mutation(value) else None

    def finish(self, values: Any) -> Any:
        with self:
            results = map_aggregate(values, lambda value: self._node_of(_current(value)))
        self._graph.output(results).meta.update(self._at.meta)
        self._graph.eliminate_dead_code()
        return torch.fx.GraphModule(self._root, self._graph)

    def _result_of(self, node: Any) -> Any:
        if node.meta.get("unbacked_bindings"):
            raise GivesUp("a size depends on data")
        if isinstance(node.target, torch._ops.HigherOrderOperator):
            return self._control_flow(node)
        args, kwargs = map_arg((node.args, node.kwargs), self._values.__getitem__)
        if node.target is operator.getitem:
            return node.target(*args)
        if isinstance(node.meta.get("val"), _SYMBOLS):
            self._track(node.meta["val"], self._copy_of_call(node.target, args))
            return node.meta["val"]
        return self._call(node.target, args, kwargs)

    def _call(self, op: Any, args: Any, kwargs: Any) -> Any:
        with self:
            # Functionalisation would decompose what the table keeps.
            if not _may_write_or_alias(op):
                args, kwargs = map_aggregate((args, kwargs), _current)
                return map_aggregate(op(*args, **kwargs), _functional)
            _enable_functionalization(reapply_views=True)
            try:
                return op(*args, **kwargs)
            finally:
                _disable_functionalization()

    def _control_flow(self, node: Any) -> Any:
        if node.target.name() not in _CONTROL_FLOW or node.kwargs:
            raise GivesUp(f"it calls {node.target}")
        args = map_arg(
            node.args, lambda it: self._body(it) if it.op == "get_attr" else self._values[it]
        )
        results = tuple(node.meta["val"])
        self._track(results, self._copy_of_call(node.target, args))
        return list(map(_functional, results))

    def _body(self, attribute: Any) -> Any:
        source = getattr(self._source, attribute.target)
        placeholders = source.graph.find_nodes(op="placeholder")
        body = Recording(self._table, source, placeholders)
        self._root.add_module(attribute.target, body.finish(body.run()))
        if any(body.written_value(node) is not None for node in placeholders):
            raise GivesUp("a body writes an operand")
        return self._graph.node_copy(attribute)

    def _copy_of_call(self, target: Any, args: Any) -> Any:
        with self:
            return self._add(target, map_aggregate(args, _current), {})

    def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if op.namespace == "prim":
            return op(*args, **kwargs)
        if op._schema.is_mutable:
            raise GivesUp(f"a decomposition calls {op}")
        # A factory function detaches its result, since that is also held here.
        if op is torch.ops.aten.detach.default and self._at.target is not op:
            result = op(*args)
            self._nodes[id(result)] = self._node_of(args[0]), result
            return result
        result = NotImplemented
        with self:
            for decompose in self._decompositions_of(op):
                if result is NotImplemented:
                    result = decompose(*args, **kwargs)
        if result is NotImplemented:
            node = self._add(op, args, kwargs)
            self._track(result := op(*args, **kwargs), node)
        return result

    def _decompositions_of(self, op: Any) -> list[Any]:
        """In the order in which upstream's trace would meet them."""
        listed = [self._table[op]] if op in self._table else []
        if _may_be_kept(op):
            return [] if _dispatch_has_kernel_for_dispatch_key(op.name(), "CPU") else listed
        if DispatchKey.Autograd in op.py_kernels:
            return [op.py_kernels[DispatchKey.Autograd]]
        return [*listed, op.decompose]

    def _add(self, target: Any, args: Any, kwargs: Any) -> Any:
        args, kwargs = map_aggregate((args, kwargs), self._node_of)
        name = getattr(target, "overloadpacket", target).__name__
        node = self._graph.create_node("call_function", target, args, kwargs, name)
        node.meta.update({key: self._at.meta[key] for key in _INHERITED if key in self._at.meta})
        node.meta["from_node"] = [NodeSource(self._at)]
        return node

    def _track(self, value: Any, node: Any) -> None:
        node.meta["val"] = value
        if isinstance(value, list | tuple):
            for place, each in enumerate(value):
                self._track(each, self._add(operator.getitem, (node, place), {}))
        elif torch.is_tensor(value):
            if value.fake_mode.shape_env.pending_fresh_unbacked_symbols:
                raise GivesUp("a size depends on data")
            node.meta["tensor_meta"] = _extract_tensor_metadata(value)
            self._nodes[id(value)] = node, value
        elif isinstance(value, _SYMBOLS):
            self._nodes.setdefault(value.node.expr, (node, value))

    def _node_of(self, value: Any) -> Any:
        if not isinstance(value, (torch.Tensor, *_SYMBOLS)):
            return value
        key = id(value) if torch.is_tensor(value) else value.node.expr
        if key not in self._nodes:
            raise GivesUp("a decomposition makes a constant or a size")
        return self._nodes[key][0]


@functools.cache
def _may_write_or_alias(op: Any) -> bool:
    is_marked = any(argument.alias_info for argument in op._schema.arguments)
    return is_marked or _should_decompose_because_unsafe_op(op)


def _without_contents(value: Any) -> Any:
    """`export` leaves a constant's contents in its fake value, and upstream's trace drops them."""
    if getattr(value, "constant", None) is None:
        return value
    fake = torch.empty_strided(value.shape, value.stride(), dtype=value.dtype, device=value.device)
    return fake.requires_grad_(value.requires_grad)


def _functional(value: Any) -> Any:
    return _to_functional_tensor(value) if torch.is_tensor(value) else value


def _current(value: Any) -> Any:
    """A view is taken again if its base has been written."""
    if not torch.is_tensor(value):
        return value
    _sync(value)
    return _from_functional_tensor(value)
