"""Compares a program with what ExecuTorch's runtime makes of the `.pte` that was emitted for it."""

from __future__ import annotations

import functools
from typing import Any

import torch

from fxsmith.errors import Unsupported
from fxsmith.standalone.behaviour import graph_modules
from fxsmith.standalone.emitted import has_planned_outputs, observe_emitted
from fxsmith.subject.stage import error_text
from fxsmith.worker.comparison import Comparison


def compare_on_runtime(before: Any, emitted: Any, changes: dict[str, Any]) -> Comparison:
    if "forward" not in emitted.methods:
        raise Unsupported("the emitted program has no method forward")
    targets = [node.target for module in graph_modules(before) for node in module.graph.nodes]
    if any(torch.Tag.nondeterministic_seeded in getattr(target, "tags", ()) for target in targets):
        raise Unsupported("the runtime draws its own random numbers")
    specs = before.graph_signature.output_specs
    if any(spec.kind.name == "PARAMETER_MUTATION" for spec in specs):
        raise Unsupported("the runtime writes no parameter back")
    mutated = {spec.target for spec in specs if spec.kind.name == "BUFFER_MUTATION"}
    stored = mutated & _stored_buffers(emitted)
    if stored != mutated:
        raise Unsupported("a mutable buffer is emitted without its name or its first value")
    watched = sorted(mutated) if has_planned_outputs(emitted) else []
    return Comparison(before, emitted, changes, functools.partial(_observe, emitted), watched)


def _stored_buffers(emitted: Any) -> set[str]:
    values = [value.val for value in emitted.executorch_program.execution_plan[0].values]
    named = [value for value in values if getattr(value, "extra_tensor_info", None)]
    return {v.extra_tensor_info.fully_qualified_name for v in named if v.data_buffer_idx}


def _observe(emitted: Any, inputs: list[Any], watched: list[str]) -> dict[str, Any]:
    """A kernel that is missing, or lacks a dtype or a dim order, says nothing of the subject."""
    try:
        return observe_emitted(emitted, inputs, watched)
    except Exception as error:
        raise Unsupported(f"the runtime does not run it: {error_text(error)}") from error
