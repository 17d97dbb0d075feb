"""Finds the graph among a call's arguments, and the weights that go with it.

Most passes get only a GraphModule, whose inputs are described by some ExportedProgram: its owner.
"""

from __future__ import annotations

import weakref
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import torch
from torch.export import ExportedProgram

from fxsmith.errors import Unsupported

ONLY_METHOD = "forward"
_programs: list[weakref.ref[Any]] = []  # The newest last.


@dataclass
class Held:
    """A graph module, with a spec for each input and output, or None for a plain one."""

    module: Any
    owners: list[Any]
    inputs: list[Any]
    outputs: list[Any]

    def stored(self, target: str) -> Any:
        for owner in self.owners:
            for table in owner.state_dict, owner.constants:
                if target in table:
                    return table[target]
        return None


def note_program(program: Any) -> None:
    _programs[:] = [*(ref for ref in _programs if ref() not in (None, program))]
    _programs.append(weakref.ref(program))


def form_of(value: Any) -> str:
    """How a value holds a program, or nothing if it holds none."""
    kind = type(value)  # A proxy may do anything when it is asked for its `__class__`.
    if issubclass(kind, ExportedProgram):
        return "program"
    if issubclass(kind, torch.fx.GraphModule):
        return "unlifted" if _is_unlifted(value) else "module"
    if issubclass(kind, torch.fx.Graph) and value.owning_module is not None:
        return "unlifted graph" if _is_unlifted(value.owning_module) else "graph"
    if kind.__name__ == "EdgeProgramManager":
        return "manager"
    if kind is dict and value and all(type(each) is ExportedProgram for each in value.values()):
        return "programs"
    return ""


def holder_among(values: Iterable[Any]) -> Any:
    return next((value for value in values if form_of(value)), None)


def holder_returned(result: Any) -> Any:
    """A PassResult is a tuple that starts with it."""
    if type(result).__name__ == "ExportedProgramPassResult":
        return result.exported_program
    return holder_among(result[:1] if issubclass(type(result), tuple) else [result])


def methods_in(holder: Any) -> dict[str, Any]:
    """The ExportedProgram or the GraphModule of each method."""
    form = form_of(holder)
    if form == "manager":
        return {name: holder.exported_program(name) for name in sorted(holder.methods)}
    if form == "programs":
        return dict(holder)
    return {ONLY_METHOD: holder.owning_module if form.endswith("graph") else holder}


def held_first(given: Any, nearby: list[Any], like: Held | None) -> Held:
    """`nearby` are the programs that the call has at hand. `like` is an earlier step's result."""
    if isinstance(given, ExportedProgram):
        return held_by(given)
    if _is_unlifted(given):
        return _bound(given, [], None)
    alive = [*nearby, *filter(None, (ref() for ref in reversed(_programs)))]
    names = _input_names(given)
    owners = [program for program in alive if program.graph_module is given]
    like = like if like is not None and like.module is given else None
    owners += like.owners if like else []
    owners += [program for program in (nearby if owners else alive) if _describes(program, names)]
    return _bound(given, list({id(owner): owner for owner in owners}.values())[:4], like)


def held_later(result: Any, like: Held) -> Held:
    if isinstance(result, ExportedProgram):
        return held_by(result)
    return _bound(result, [] if _is_unlifted(result) else like.owners, like)


def held_by(program: Any) -> Held:
    return _bound(program.graph_module, [program], None)


def _bound(module: Any, owners: list[Any], like: Held | None) -> Held:
    """By name where a signature has kept up, and else by position, as pass managers do."""
    names = _input_names(module)
    results = torch.utils._pytree.tree_leaves(
        [n.args for n in module.graph.find_nodes(op="output")]
    )
    if not owners:
        return Held(module, [], [None] * len(names), [None] * len(results))
    fitting = [owner.graph_signature for owner in owners if _describes(owner, names)]
    inputs = [each.input_specs for each in fitting] + ([like.inputs] if like else [])
    inputs += [owner.graph_signature.input_specs for owner in owners]
    outputs = [each.output_specs for each in fitting] + ([like.outputs] if like else [])
    outputs += [owner.graph_signature.output_specs for owner in owners]
    by_name = {spec.arg.name: spec for specs in reversed(inputs) for spec in specs if spec}
    found = next((specs for specs in inputs if len(specs) == len(names)), None)
    if found is None or {spec.arg.name for spec in found if spec} == set(names):
        if not by_name.keys() >= set(names):
            raise Unsupported("no signature describes all inputs of the graph")
        found = [by_name[name] for name in names]
    plain = [None] * len(results)
    returned = next((specs for specs in outputs if len(specs) == len(results)), plain)
    return Held(module, owners, list(found), list(returned))


def _input_names(module: Any) -> list[str]:
    return [node.name for node in module.graph.find_nodes(op="placeholder")]


def _describes(program: Any, names: list[str]) -> bool:
    return [spec.arg.name for spec in program.graph_signature.input_specs] == names


def _is_unlifted(module: Any) -> bool:
    """As `ExportedProgram.module()` gives it."""
    return hasattr(module.graph._codegen, "pytree_info")
