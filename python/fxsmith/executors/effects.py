"""What a program does besides giving its results."""

from __future__ import annotations

from typing import Any

import torch

from fxsmith.standalone.behaviour import graph_modules
from fxsmith.standalone.hygiene import memory_owner


def draws_random_numbers(program: Any) -> bool:
    """Dropout and attention say that they may, and do only with a probability, in training."""

    def draws(node: Any) -> bool:
        if torch.Tag.nondeterministic_seeded not in getattr(node.target, "tags", ()):
            return False
        parameters = node.target._schema.arguments
        given = {p.name: p.default_value for p in parameters if p.has_default_value()}
        given |= dict(zip((p.name for p in parameters), node.args, strict=False)) | node.kwargs
        return given.get("train", True) is not False and given.get("dropout_p", 1) != 0

    return any(draws(node) for module in graph_modules(program) for node in module.graph.nodes)


def written_inputs(program: Any) -> list[Any]:
    """The specs of those that it writes in place or by a mutation output."""
    signature = program.graph_signature
    written = {spec.target for spec in signature.output_specs if spec.target}
    for node in program.graph.nodes:
        parameters = getattr(getattr(node.target, "_schema", None), "arguments", ())
        for parameter, given in zip(parameters, node.args, strict=False):
            if parameter.alias_info and parameter.alias_info.is_write and hasattr(given, "op"):
                written.add(memory_owner(given).name)
    return [spec for spec in signature.input_specs if {spec.target, spec.arg.name} & written]
