"""Knows which node of the traced program each value that a pass reads belongs to."""

from __future__ import annotations

from typing import Any

import torch
from torch.fx import Node

from fxsmith.convert.targets import is_operator
from fxsmith.tracing.terms import Term, Traced, traced

_OF_TENSORS = {"ndim": "rank", "dim": "rank", "ndimension": "rank", "numel": "numel"}
_OF_TENSORS |= {"item": "value", "dtype": "dtype", "is_contiguous": "contiguous"}
_OF_OPERATORS = {"__name__", "_name", "name", "_op", "overloadpacket", "_overloadpacket", "_schema"}
ATTRIBUTES = {"target", "op", "args", "kwargs", "users", "all_input_nodes", "meta", "next", "prev"}
ATTRIBUTES |= {"shape", "ndim", "dtype", *_OF_OPERATORS}
METHODS = {"size", "dim", "ndimension", "numel", "item", "is_contiguous", "name"}
_RECALLED = 48


class Origins:
    def __init__(self, program: Any) -> None:
        self._targets = {node.name: node.target for node in program.graph.nodes}
        # By id, each with the object, which keeps the id valid.
        self._nodes: dict[int, tuple[str, Any]] = {}
        self._tensors: dict[int, tuple[str, Any]] = {}
        self._literals: dict[int, tuple[Term, Any]] = {}  # As a matcher hands them on.
        self._edges: dict[str, Term] = {}  # The argument as which each node was last read.
        self._neighbours: dict[str, str] = {}  # The node from which each was last reached.
        # What can carry no term: operators, dtypes, flags and None. The newest is last.
        self.recent: list[tuple[Any, Term]] = []
        self._metadata: dict[int, tuple[str, Any]] = {}
        self._keys = {key for node in program.graph.nodes for key in node.meta}
        for node in program.graph.nodes:
            self._nodes[id(node)] = node.name, node
            self._know_tensors(node.name, node.meta.get("val"), node.meta.get("tensor_meta"))
            for key, value in (*enumerate(node.args), *node.kwargs.items()):
                if isinstance(value, Node) and node.op != "output":
                    self._edges[value.name] = "arg", node.name, key
                elif isinstance(value, float | list):
                    self._literals[id(value)] = ("arg", node.name, key), value
        stored = {**program.state_dict, **program.constants}
        for spec in program.graph_signature.input_specs:
            self._know_tensors(spec.arg.name, stored.get(spec.target))

    def node_of(self, value: Any) -> str | None:
        """A graph that is traced again has new nodes, mostly under the old names."""
        if known := self._nodes.get(id(value)):
            return known[0]
        if isinstance(value, Node) and self._targets.get(value.name) == value.target:
            return value.name
        return None

    def tensor_of(self, value: Any) -> str | None:
        return self._tensors.get(id(value), (None,))[0]

    def literal_of(self, value: Any) -> Term | None:
        return self._literals.get(id(value), (None,))[0]

    def lacked_by_all(self, key: Any, table: Any) -> Term | None:
        """A key of a node's metadata that the program has nowhere, and the pass has not set."""
        node = self._metadata.get(id(table), (None,))[0]
        is_lacking = node and isinstance(key, str) and key not in self._keys and key not in table
        return ("meta", node, key) if is_lacking else None

    def argument_of(self, value: Any) -> Term | None:
        """The argument that `value` was read as, if it was."""
        if node := self.node_of(value):
            return self._edges.get(node)
        if isinstance(value, Traced):
            return value.term if value.term[0] == "arg" else None
        term = self.literal_of(value) or self.recall(value)
        return term if term and term[0] == "arg" else None

    def recall(self, value: Any) -> Term | None:
        return next((term for seen, term in self.recent[:-_RECALLED:-1] if seen is value), None)

    def stands_for(self, name: str, result: Any) -> None:
        """An ExportPass sees each node as a proxy, with a node and a fake tensor of its own."""
        if type(result).__name__ == "ProxyValue":
            for alias in result, result.node:
                self._nodes.setdefault(id(alias), (name, alias))
            self._know_tensors(name, result.data)

    def read(self, owner: Any, attribute: str, value: Any) -> Any:
        if isinstance(owner, Node) and (name := self.node_of(owner)):
            return self._of_node(name, attribute, value)
        if name := self.tensor_of(owner):
            return self._of_tensor(name, attribute, value)
        if attribute == "kwargs" and type(owner).__name__ == "Match":
            return {key: self._among(owner.nodes, item) for key, item in value.items()}
        is_about_operator = is_operator(owner) or isinstance(owner, torch.FunctionSchema)
        if is_about_operator and attribute in _OF_OPERATORS and (term := self.recall(owner)):
            return self.noted(value, term)
        return value

    def noted(self, value: Any, term: Term) -> Any:
        value = traced(value, term)
        if not isinstance(value, Traced):
            self.recent.append((value, term))
        return value

    def argument(self, value: Any, term: Term) -> Any:
        if name := self.node_of(value):
            self._edges[name], self._neighbours[name] = term, term[1]
            return value
        if isinstance(value, list | tuple):
            kind = list if isinstance(value, list) else tuple
            value = kind(self.argument(item, (*term, at)) for at, item in enumerate(value))
        return self.noted(value, term)

    def _of_node(self, name: str, attribute: str, value: Any) -> Any:
        if attribute in ("target", "op"):
            kind = "op" if attribute == "target" else "kind"
            return self.noted(value, (kind, name, self._neighbours.get(name, "")))
        if attribute == "name":
            return traced(value, ("name", name, self._neighbours.get(name, "")))
        if attribute == "args":
            row = traced(tuple(self.argument(value, ("arg", name))), ("args", name))
            row.on_item = lambda at, item: self._again(item, ("arg", name, at % len(row)))
            return row
        if attribute == "kwargs":
            named = {key: self.argument(item, ("arg", name, key)) for key, item in value.items()}
            return traced(named, ("kwargs", name))
        if attribute == "meta":
            self._metadata[id(value)] = name, value
            self._know_tensors(name, value.get("val"), value.get("tensor_meta"))
        elif attribute in ("users", "all_input_nodes", "next", "prev"):
            for other in map(self.node_of, [value] if isinstance(value, Node) else value):
                self._neighbours[other or ""] = name
        return traced(value, ("users", name)) if attribute == "users" else value

    def _among(self, nodes: list[Node], value: Any) -> Any:
        """What Inductor's matcher has taken from one of these calls."""
        for node in nodes:
            for key, given in (*enumerate(node.args), *node.kwargs.items()):
                if given is value and (name := self.node_of(node)):
                    return self.argument(value, ("arg", name, key))
        return value

    def _again(self, item: Any, term: Term) -> Any:
        return item if isinstance(item, Traced) else self.argument(item, term)

    def _of_tensor(self, name: str, attribute: str, value: Any) -> Any:
        if attribute in ("shape", "size") and isinstance(value, tuple):
            sizes = tuple(traced(size, ("size", name, dim)) for dim, size in enumerate(value))
            row = traced(sizes, ("sizes", name))
            row.on_item = lambda dim, size: traced(size, ("size", name, dim))
            return row
        return (
            self.noted(value, (_OF_TENSORS[attribute], name)) if attribute in _OF_TENSORS else value
        )

    def _know_tensors(self, name: str, *tensors: Any) -> None:
        for tensor in tensors:
            if hasattr(tensor, "dtype"):
                self._tensors.setdefault(id(tensor), (name, tensor))
