"""A program as it is now. One that has been seen before costs only its fingerprint."""

from __future__ import annotations

import collections
import itertools
import weakref
from dataclasses import dataclass, field
from typing import Any

import torch

from fxsmith import ir
from fxsmith.convert import ProgramReader
from fxsmith.errors import Unsupported
from fxsmith.probes.contents import Contents
from fxsmith.probes.dynamo_graphs import is_dynamos, traced_to_operators
from fxsmith.probes.fingerprints import Fingerprint, fingerprint_of, has_data
from fxsmith.probes.flattening import flattened
from fxsmith.probes.holders import Held

_EXAMPLES_KEPT = 8


@dataclass(eq=False)
class Snapshot:
    number: int
    fingerprint: Fingerprint | None = None
    program: ir.Program | None = None  # Whoever has no more use for it may drop it.
    problem: str = ""  # Why there is none.
    names: list[str] = field(default_factory=list)  # Of the graph's nodes.
    examples: list[Any] = field(default_factory=list)  # Their content, to keep it shared.

    def has_graph_of(self, other: Snapshot) -> bool:
        mine, theirs = self.fingerprint, other.fingerprint
        return mine is not None and theirs is not None and mine.structure == theirs.structure


class Snapshots:
    def __init__(self, contents: Contents) -> None:
        self.contents = contents
        self._numbers = itertools.count()
        self._known: weakref.WeakValueDictionary[Any, Snapshot] = weakref.WeakValueDictionary()
        self._examples: collections.deque[list[Any]] = collections.deque(maxlen=_EXAMPLES_KEPT)

    def note_examples(self, inputs: Any) -> None:
        """Most steps lose them, so a graph gets the latest that fit it."""
        leaves = torch.utils._pytree.tree_leaves(inputs)
        if inputs is not None and all(has_data(it) for it in leaves if torch.is_tensor(it)):
            self._examples.appendleft(leaves)

    def failed(self, problem: str) -> Snapshot:
        return Snapshot(next(self._numbers), problem=problem)

    def take(self, held: Held, is_thorough: bool = False, quantised: bool = False) -> Snapshot:
        self.contents.start_program(is_thorough)
        fingerprint = fingerprint_of(held, self.contents)
        known = None if quantised else self._known.get(fingerprint)
        if known is not None:
            return known
        snapshot = Snapshot(next(self._numbers), fingerprint)
        snapshot.names = [node.name for node in held.module.graph.nodes]
        reader = ProgramReader(self.contents.of_storage)
        try:
            if is_dynamos(held.module):
                held = traced_to_operators(held.module, self._examples_of_dynamos(held.module))
            snapshot.program = program = flattened(held, reader, quantised)
            program.example_inputs = reader.value(self._examples_for(held, program))
        except Unsupported as limit:
            snapshot.program, snapshot.problem = None, str(limit)
        else:
            stored = [*program.example_inputs.values(), *program.constants.values()]
            snapshot.examples = [value for value in stored if isinstance(value, ir.Tensor)]
        if not quantised:
            self._known[fingerprint] = snapshot
        return snapshot

    def _examples_of_dynamos(self, module: Any) -> list[Any]:
        recorded = [n.meta.get("example_value") for n in module.graph.find_nodes(op="placeholder")]
        for leaves in self._examples:
            if len(leaves) == len(recorded) and all(map(_fits, leaves, recorded)):
                return [it.node.hint if isinstance(it, torch.SymInt) else it for it in leaves]
        raise Unsupported("its inputs are not known")

    def _examples_for(self, held: Held, program: ir.Program) -> dict[str, Any]:
        users = [spec.name for spec in program.inputs if spec.kind == "USER_INPUT"]
        recorded = {
            n.name: n.meta.get("val") for n in held.module.graph.find_nodes(op="placeholder")
        }
        own = [torch.utils._pytree.tree_leaves(it.example_inputs) for it in held.owners[:1]]
        for leaves in *own, *self._examples:
            if len(leaves) == len(users) and all(map(_fits, leaves, map(recorded.get, users))):
                return {k: v for k, v in zip(users, leaves, strict=True) if torch.is_tensor(v)}
        return {}


def _fits(example: Any, recorded: Any) -> bool:
    if not torch.is_tensor(recorded):
        return not torch.is_tensor(example)
    if not has_data(example) or example.dtype != recorded.dtype:
        return False
    sizes, strides = (
        [n if type(n) is int else n.node.hint for n in numbers]
        for numbers in (recorded.shape, recorded.stride())
    )
    steps = zip(sizes, strides, example.stride(), strict=False)
    return list(example.shape) == sizes and all(a == b for size, a, b in steps if size != 1)
