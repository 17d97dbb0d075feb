"""Finds the plainest lines that do to a program what a trial does. Each is tried on it."""

from __future__ import annotations

import contextlib
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import torch

from fxsmith.backends.arm import as_arms_manager
from fxsmith.backends.pytorch import export_like
from fxsmith.errors import Unsupported
from fxsmith.scripts.excerpts import STANDALONE
from fxsmith.scripts.references import References
from fxsmith.standalone.errors import error_text
from fxsmith.standalone.harness import with_module
from fxsmith.standalone.identity import describe
from fxsmith.subject.stage import Stage

SCOPE = {**STANDALONE, "export_like": export_like}  # What the lines may call.
_UNLIFTED = (
    "module = program.module(check_guards=False)\n{}\nprogram = export_like(program, module)"
)
# How the result of a call becomes the program, plainest first.
_FROM_MODULE = [
    "{}",
    "program.graph_module.graph = {}.graph_module.graph",
    "program.graph_module.graph = {}.graph",
    "program._graph_module = {}.graph_module",  # With new attributes, no public way is left.
    "program._graph_module = {}",
]
_FROM_PROGRAM = [
    "program = {}",
    "program = {}.exported_program",
    "program = {}.exported_program()",
    "{}",
]
_AS_ARM_ANNOTATES = "the_pass = {the_pass}\nthe_pass.is_tfa_pass = True\n"
_ON_UNLIFTED = [
    _UNLIFTED.format(line)
    for line in (
        "{the_pass}(module)",
        "module = {the_pass}(module)",
        "module = {the_pass}(module).graph_module",
    )
]
_ON_MANAGER = "program = edge.transform([{the_pass}]).exported_program()"


@dataclass(frozen=True)
class Route:
    """It takes `program`, and sets that again or else `lowered`."""

    lines: str
    needs_context: bool = False
    skips_verifier: bool = False  # Of the manager `edge`.

    def written(self, stage: Stage, references: References) -> str:
        adapter, context = stage.calling.adapter, stage.calling.context
        return self._filled(
            references.to_pass(stage),
            references.to(adapter) if adapter and "{adapter}" in self.lines else "",
            references.to(context) if context and self.needs_context else "",
        )

    def taken_by(self, stage: Stage, program: Any) -> Any:
        calling = stage.calling
        scope = SCOPE | {"program": program, "stage": stage, "calling": calling}
        if "edge." in self.lines:
            scope["edge"] = _manager_of(program, self.skips_verifier)
        the_pass = "stage.form.make(stage.located.value, program, calling)"
        exec(self._filled(the_pass, "calling.adapter.value", "calling.context.value"), scope)
        return scope["program"]

    def _filled(self, the_pass: str, adapter: str, context: str) -> str:
        lines = self.lines.format(the_pass=the_pass, adapter=adapter)
        if self.needs_context:
            return f"with {context}(program):\n{textwrap.indent(lines, '    ')}"
        return lines


def plainest_route(
    stage: Stage, new_program: Callable[[], Any], has_manager: bool, minds_names: bool
) -> Route:
    """Without `minds_names`, the signature may name nodes as they were called before."""

    def outcome(run: Callable[[Any], Any]) -> Any:
        program = new_program()
        torch.default_generator.manual_seed(0)
        try:
            after = run(program)
            return describe(after if minds_names else with_module(after, None))
        except Exception as error:
            return error_text(error)

    wanted = outcome(lambda program: stage.run(stage.make(program), program)[0])
    for route in _routes(stage, has_manager):
        if outcome(lambda program: route.taken_by(stage, program)) == wanted:  # noqa: B023
            return route
    raise Unsupported("the pass does not give the same twice")


def untried_route(stage: Stage, program: Any, has_manager: bool, with_state: bool) -> Route:
    """For what is too slow or too dangerous to try. Only the run of the script tests it."""
    form, needs_context = stage.form, bool(stage.calling.context)
    if not form.takes_config:
        result = "lowered" if form.artifact_format else "program"
        call = _call_of(stage)
        if with_state and form.artifact_format == "pte":
            call = "lowered_with_state({the_pass}, program)"
        is_given = form.artifact_format or form.returns_program
        return Route(f"{result} = {call}" if is_given else _adopting(stage), needs_context)
    lines = "from executorch import exir\nlowered = "
    if with_state or (form.takes == "emission" and not has_manager):
        lines += f"emit(program, {{the_pass}}, with_state={with_state})"
    elif form.takes == "partition":
        lines += "exir.to_edge_transform_and_lower(program, partitioner=[{the_pass}])"
        lines += ".to_executorch()"
    elif hasattr(stage.make(program), "memory_planning_pass"):
        lines += "edge.to_executorch({the_pass})"
    else:
        lines += "edge.to_executorch(exir.ExecutorchBackendConfig(memory_planning_pass={the_pass}))"
    return Route(lines, needs_context)


def is_verified(program: Any) -> bool:
    """Whether `to_edge` takes it with the usual settings."""
    with contextlib.suppress(Exception):
        return _manager_of(program, False) is not None
    return False


def _routes(stage: Stage, has_manager: bool) -> Iterator[Route]:
    contexts = (False, True) if stage.calling.context else (False,)
    if has_manager and stage.form.takes in ("module", "adapter"):
        for skips_verifier in False, True:
            yield from (Route(_ON_MANAGER, context, skips_verifier) for context in contexts)
    for lines in _lines_for(stage):
        yield from (Route(lines, context) for context in contexts)


def _lines_for(stage: Stage) -> Iterator[str]:
    def taking(call: str, ways: list[str]) -> list[str]:
        return [way.replace("{}", call) for way in ways]

    if (adapter := stage.calling.adapter) and stage.form.takes == "adapter":
        yield from taking("{the_pass}(program.graph_module)", _FROM_MODULE[:3])
        if adapter.value is as_arms_manager:
            ways = taking("the_pass(program.graph_module)", _FROM_MODULE)
            yield from (_AS_ARM_ANNOTATES + way for way in ways)
        yield from taking("{the_pass}(program)", _FROM_PROGRAM)
        yield from _ON_UNLIFTED
    ways = (
        _FROM_MODULE
        if stage.form.takes in ("module", "graph")
        else _FROM_PROGRAM + _FROM_MODULE[1:]
    )
    yield from taking(_call_of(stage), ways)
    yield _adopting(stage)


def _call_of(stage: Stage) -> str:
    return {
        "adapter": "{adapter}({the_pass}, program)",
        "module": "{the_pass}(program.graph_module)",
        "graph": "{the_pass}(program.graph)",
        "out variants": "lower(program, {the_pass})",
    }.get(stage.form.takes, "{the_pass}(program)")


def _adopting(stage: Stage) -> str:
    return f"result = {_call_of(stage)}\nprogram = {stage.form.adopt.__name__}(program, result)"


def _manager_of(program: Any, skips_verifier: bool) -> Any:
    from executorch import exir

    config = exir.EdgeCompileConfig(_check_ir_validity=not skips_verifier)
    return exir.EdgeProgramManager(program, compile_config=config)
