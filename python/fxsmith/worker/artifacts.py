"""What a lowering has made, and how the engine can have it run."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from fxsmith.errors import Refusal, Unsupported
from fxsmith.executors import callables, executorch, runtimes
from fxsmith.executors.effects import written_inputs
from fxsmith.protocol.requests import Apply
from fxsmith.shortcuts import emitting
from fxsmith.standalone import emitted
from fxsmith.worker.programs import Programs, applied


class Artifacts:
    def __init__(self, asked: Apply, programs: Programs, blocks_file: str) -> None:
        self._asked, self._programs, self._blocks_file = asked, programs, blocks_file
        self._stage = programs.stage(asked.stage, asked.recipe)
        self._runtime = runtimes.RUNTIMES[self._stage.form.artifact_format]

    def program(self) -> Any:
        """The one to lower. Raises Refusal if a flow's runtime could not be made to run it."""
        recipe = self._asked.recipe
        if not self._stage.form.is_of_flow:
            return self._programs.to_edit(recipe)
        program = self._programs.to_read(recipe)
        if self._runtime is not executorch:  # A `.pte` file has a plan to check, even then.
            try:
                self._runtime.as_shipped(program, "forward")
            except Unsupported as limit:
                raise Refusal(str(limit)) from None
        writes_into_it = self._runtime is callables and _has_state(program)
        return self._programs.to_edit(recipe) if writes_into_it else program

    def calling_of(self, result: Any) -> dict[str, Any]:
        stage, runtime, recipe = self._stage, self._runtime, self._asked.recipe
        before = self._programs.to_read(recipe)
        is_as_watched = "artifact" in stage.declaration and not stage.form.is_of_flow
        if runtime is executorch and not is_as_watched:
            calling = runtimes.calling_or_obstacle(lambda: runtime.with_state_shown(before, result))
        else:
            calling = runtimes.calling_or_obstacle(lambda: runtime.as_shipped(before, "forward"))
        if runtime is not callables:
            return calling | {
                "file": runtimes.shared_file(runtime.bytes_of(result), self._blocks_file)
            }
        made = replace(recipe, passes=(*recipe.passes, self._asked.stage))
        self._programs.keep(made, result)
        method = {"refusals": stage.declaration["refusals"]}
        return calling | {"recipe": vars(made), "has_state": _has_state(before), "method": method}

    def second_lowering(self, shipped: Any) -> Any:
        """What ships has neither the names nor the first values of its mutable buffers."""
        stage, form = self._stage, self._stage.form
        if self._runtime is not executorch or not (form.takes_config or form.is_of_flow):
            return None
        lowered = shipped.exported_program() if form.is_of_flow else None
        before = self._programs.to_read(self._asked.recipe)
        if not any(it and it.graph_signature.buffers_to_mutate for it in (before, lowered)):
            return None
        if form.is_of_flow:
            if edge := emitting.take_edge_program(shipped):
                return emitted.lowered_with_state(lambda it: it.to_executorch(), edge)
            with self._programs.lent(self._asked.recipe):
                return emitted.lowered_with_state(lambda it: applied(stage, it), before)
        program = self._programs.new(self._asked.recipe)
        the_pass = stage.make(program)
        with stage.calling.surroundings(program):
            return emitted.emit(program, the_pass, with_state=True)


def _has_state(program: Any) -> bool:
    return any(spec.target for spec in written_inputs(program))
