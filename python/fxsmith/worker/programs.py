"""Makes the program of a recipe. The last few are kept, since a trial asks for each many times."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import torch

from fxsmith import ir
from fxsmith.convert import to_exported
from fxsmith.convert.targets import resolve_target
from fxsmith.errors import Refusal, Unsupported
from fxsmith.protocol.messages import reader_of
from fxsmith.protocol.requests import Recipe
from fxsmith.shortcuts.graphs import Outline
from fxsmith.standalone.behaviour import graph_modules
from fxsmith.standalone.errors import error_text
from fxsmith.standalone.harness import export_as, with_users_reversed
from fxsmith.subject.preconditions import require_checks, require_partitioned
from fxsmith.subject.stage import Stage

# Programs run from other seeds, so that a draw that a pass freezes cannot look right.
SEED_OF_PASSES = 12345
_KEPT = 5


@functools.lru_cache(_KEPT)
def decoded(program: str) -> ir.Program:
    return reader_of(program).program()


def applied(stage: Stage, program: Any, the_pass: Any = None) -> Any:
    torch.default_generator.manual_seed(SEED_OF_PASSES)
    return stage.run(stage.make(program) if the_pass is None else the_pass, program)[0]


@dataclass
class _Kept:
    program: Any
    is_compiled: bool


class Programs:
    def __init__(self, stages: list[Stage]) -> None:
        self._stages = stages
        self._kept: dict[Recipe, _Kept] = {}

    def stage(self, number: int, recipe: Recipe) -> Stage:
        stage = self._stages[number]
        is_plain = not recipe.options and not recipe.left_out
        return stage if is_plain else stage.configured(recipe.options, recipe.left_out)

    def keep(self, recipe: Recipe, program: Any) -> None:
        self._kept.pop(recipe, None)
        is_as_built = not recipe.passes and recipe.prepared_for is None
        self._kept[recipe] = _Kept(program, is_as_built)
        if len(self._kept) > _KEPT:
            del self._kept[next(iter(self._kept))]

    def forget(self) -> None:
        self._kept.clear()

    def to_read(self, recipe: Recipe) -> Any:
        if recipe not in self._kept:
            self.keep(recipe, self.new(recipe))
        self._kept[recipe] = self._kept.pop(recipe)
        return self._kept[recipe].program

    def to_run(self, recipe: Recipe) -> Any:
        """An edit that was never compiled would hide its own fault."""
        program = self.to_read(recipe)
        for module in () if self._kept[recipe].is_compiled else graph_modules(program):
            module.recompile()
        self._kept[recipe].is_compiled = True
        return program

    def to_edit(self, recipe: Recipe) -> Any:
        return self._kept.pop(recipe).program if recipe in self._kept else self.new(recipe)

    @contextlib.contextmanager
    def lent(self, recipe: Recipe) -> Iterator[None]:
        """A lowering seldom edits the program, and to quantise it again is slow."""
        module = self._kept[recipe].program.graph_module if recipe in self._kept else None
        outline = Outline(module) if module is not None else None
        try:
            yield
        finally:
            if outline and not outline.fits(module):
                del self._kept[recipe]

    def new(self, recipe: Recipe, checked: bool = False) -> Any:
        """With `checked`, raises Refusal for what the pass's own pipeline would keep from it."""
        origin = replace(recipe, prepared_for=None, passes=(), options=(), left_out="")
        program = self.to_edit(origin) if checked and origin != recipe else _from_origin(origin)
        if recipe.prepared_for is not None:
            stage = self._stages[recipe.prepared_for]
            if checked and recipe.dialect == "edge" and stage.requires.get("partitioner"):
                require_partitioned(stage, _from_origin(origin))
            for earlier in stage.earlier:
                try:
                    program = applied(earlier, program)
                except BaseException as error:
                    raise Refusal(
                        f"{earlier.name}, before it, raises {error_text(error)}"
                    ) from error
            if checked:
                require_checks(stage, program)
        for number in recipe.passes:
            program = applied(self.stage(number, recipe), program)
        return program


def _from_origin(recipe: Recipe) -> Any:
    if recipe.program:
        program = decoded(recipe.program)
        is_worn = "reversed users" in program.annotations  # See generators/program_generator.h.
        return with_users_reversed(to_exported(program)) if is_worn else to_exported(program)
    scope: dict[str, Any] = {"__name__": __name__, "__file__": "model.py"}
    exec(compile(recipe.source, "model.py", "exec"), scope)
    try:
        args, kwargs = scope["example_inputs"]()
        model, preserved = scope["Model"](), list(map(resolve_target, recipe.preserved))
        return export_as(recipe.dialect, model, args, kwargs, scope["DYNAMIC_SHAPES"], preserved)
    except Exception as error:
        raise Unsupported(f"the front end does not take it: {error_text(error)}") from error
