"""A lowering decomposes up to three times, and mostly once would do."""

from __future__ import annotations

import contextlib
from typing import Any

from fxsmith.probes.patching import wrap
from fxsmith.shortcuts.graphs import Outline, is_plain

_DONE = "_fxsmith_decomposed"
_PUT_OFF = "_fxsmith_to_decompose"


def _is_functional(program: Any) -> bool:
    schemas = [getattr(node.target, "_schema", None) for node in program.graph.nodes]
    return (
        is_plain(program.graph_module)
        and all(spec.kind.name == "USER_OUTPUT" for spec in program.graph_signature.output_specs)
        # Some norms write their statistics, and their schemas do not say so.
        and not any(it and "_norm" in it.name for it in schemas)
    )


def light_traces(exported_program: Any) -> None:
    from fxsmith.shortcuts.one_trace import decomposed

    default_table = exported_program.default_decompositions

    def decompose(original: Any, program: Any, decomp_table: Any = None, **options: Any) -> Any:
        if not options:
            # An error that is upstream's own comes again, in its words.
            with contextlib.suppress(Exception):
                return decomposed(
                    program, default_table() if decomp_table is None else decomp_table
                )
        return original(program, decomp_table, **options)

    wrap(exported_program.ExportedProgram, "run_decompositions", decompose)


def idle_decompositions(exported_program: Any) -> None:
    default_table = exported_program.default_decompositions

    def decompose(original: Any, program: Any, table: Any = None, **options: Any) -> Any:
        table, marks = options.pop("decomp_table", table), vars(program.graph_module)
        if marks.get(_PUT_OFF) and type(table) is dict and not table:
            return program
        if marks.get(_DONE) and not options and marks[_DONE].fits(program.graph_module):
            wanted = default_table() if table is None else table
            calls = [node.target for node in program.graph.nodes if node.op == "call_function"]
            if not any(hasattr(call, "_schema") and call in wanted for call in calls):
                return program
        marks.pop(_PUT_OFF, None)
        result = original(program, table, **options)
        if _is_functional(result):
            vars(result.graph_module)[_DONE] = Outline(result.graph_module)
        return result

    wrap(exported_program.ExportedProgram, "run_decompositions", decompose)


def functional_programs(lowering: Any) -> None:
    """Its first decomposition only removes writes. For a program with none, the second does all."""

    def would_decompose(original: Any, module: Any, table: Any) -> bool:
        return _PUT_OFF in vars(module) or original(module, table)

    def before_decomposing(original: Any, *args: Any, **kwargs: Any) -> Any:
        program = original(*args, **kwargs)
        if _is_functional(program):
            vars(program.graph_module)[_PUT_OFF] = True
        return program

    wrap(lowering, "contains_any_call_fn_target_op", would_decompose)
    wrap(lowering, "_apply_pre_decomposition_transforms", before_decomposing)
