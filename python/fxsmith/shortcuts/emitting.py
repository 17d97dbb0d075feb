"""A program with state is lowered twice, and the two lowerings differ only in `to_executorch`."""

from __future__ import annotations

import copy
from typing import Any

from fxsmith.probes.patching import wrap

_EDGE = "_fxsmith_edge"


def edge_programs_kept(lowering: Any) -> None:
    def to_executorch(original: Any, edge: Any, config: Any = None) -> Any:
        programs = list(map(edge.exported_program, edge.methods))
        # A planner of the user's may not serve twice.
        if config or not any(each.graph_signature.buffers_to_mutate for each in programs):
            return original(edge, config)
        shared = {id(part): part for each in programs for part in _never_edited(each)}
        unedited = copy.deepcopy(edge, shared)
        emitted = original(edge)
        vars(emitted)[_EDGE] = unedited
        return emitted

    wrap(lowering.EdgeProgramManager, "to_executorch", to_executorch)


def _never_edited(program: Any) -> list[Any]:
    delegates = [each for each in program.graph_module.modules() if hasattr(each, "backend_id")]
    tables = program.state_dict, program.constants
    return [*(value for table in tables for value in table.values()), *delegates]


def take_edge_program(emitted: Any) -> Any:
    """As it was before `to_executorch`, or None."""
    return vars(emitted).pop(_EDGE, None)
