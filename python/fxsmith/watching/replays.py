"""Turns a call that a script made into a subject, which makes it again on any program."""

from __future__ import annotations

import contextlib
import gc
import inspect
import linecache
import re
import sys
import types
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fxsmith import local
from fxsmith.declarations import declaration_of
from fxsmith.probes.holders import form_of
from fxsmith.probes.steps import Kind, Step
from fxsmith.scripts.excerpts import WRITTEN_BY_WATCH
from fxsmith.watching.expressions import (
    PROGRAM,
    Expressions,
    PortableExpressions,
    Unwritable,
    definitions_from_script,
)

_HOLDER = object()  # In place of the program, which is not kept.
_FOLDER = "subjects"
# By the form in which a step got its program: the parameter of its subject, and the argument.
_GIVEN = {
    "module": ("graph_module", "graph_module"),
    "graph": ("graph", "graph"),
    "unlifted": ("graph_module", "graph_module"),
    "unlifted graph": ("graph_module", "graph_module.graph"),
}
_ONNX_SETTINGS = ("opset_version", "optimize", "custom_translation_table")


@dataclass
class Replay:
    kind: Kind
    name: str
    callee: Any
    args: list[Any]
    kwargs: dict[str, Any]
    form: str
    partitioners: list[Any] = field(default_factory=list)  # That its program has been through.
    artifact: str = ""  # The format of what it gives.
    input_format: Any = None  # That the inputs had when it was exported, if it is fed others.

    @property
    def function(self) -> str:
        name = self.name.rpartition(":")[2]
        name = name.rpartition(".")[2] if self.kind in (Kind.STAGE, Kind.LOWERING) else name
        return re.sub(r"\W+", "_", name).strip("_").replace("lambda", "a_lambda")


def replay_of(step: Step) -> Replay | None:
    if step.name == "torch.onnx:export":
        settings = {k: v for k, v in step.kwargs.items() if k in _ONNX_SETTINGS}
        settings |= {"dynamo": True, "verbose": False}
        return Replay(step.kind, step.name, None, [_HOLDER], settings, "program")
    given = [*step.args, *step.kwargs.values()]
    if step.quantises or step.holder is None or not any(each is step.holder for each in given):
        return None
    args = [_HOLDER if value is step.holder else value for value in step.args]
    kwargs = {k: _HOLDER if v is step.holder else v for k, v in step.kwargs.items()}
    return Replay(step.kind, step.name, step.callee, args, kwargs, form_of(step.holder))


def subjects_of(replay: Replay, method: str) -> dict[str, Any]:
    """`live` serves in a fork of this process. The `portable` ones do anywhere, with `files`."""
    if isinstance(replay.callee, types.CodeType):
        replay.callee = _function_of(replay.callee)
    found: dict[str, Any] = {"live": "", "portable": [], "files": {}}
    with contextlib.suppress(Unwritable):
        found["live"] = _live_subject(replay, method)
        found["portable"], found["files"] = _portable_subjects(replay, method)
    return found


def _live_subject(replay: Replay, method: str) -> str:
    expressions = Expressions()
    text = _Source(replay, method, expressions).text()
    file = f"<{replay.function} {zlib.crc32(text.encode()):08x}>"
    linecache.cache[file] = (len(text), None, text.splitlines(keepends=True), file)
    # Under that name it is taken for a wrapper, whose lines are not the pass's.
    scope = {"__name__": "fxsmith.backends.watched", **expressions.objects}
    exec(compile(text, file, "exec"), scope)
    vars(local)[replay.function] = scope[replay.function]
    return f"{local.__name__}:{replay.function}"


def _portable_subjects(replay: Replay, method: str) -> tuple[list[str], dict[str, str]]:
    script = Path(getattr(sys.modules["__main__"], "__file__", None) or "script")
    copies = re.sub(r"\W", "_", f"{replay.function}_from_{script.stem}")
    expressions = PortableExpressions(copies)
    source = _Source(replay, method, expressions)
    text = source.text()
    file = f"{_FOLDER}/{replay.function}_{zlib.crc32(text.encode()):08x}.py"
    files, names = {file: text}, [f"{file}:{replay.function}"]
    if expressions.from_script:
        files[f"{_FOLDER}/{copies}.py"] = definitions_from_script(expressions.from_script)
    # A pass that needs no setting is a subject as it is.
    bare = re.sub(rf"\((\w+={PROGRAM})?\)$", "", source.callee)
    takes_no_more = [value is _HOLDER for value in (*replay.args, *replay.kwargs.values())] == [
        True
    ]
    if (
        takes_no_more
        and replay.form in ("program", "module", "graph")
        and bare in expressions.defining
    ):
        is_copy = bare.startswith(f"{copies}.")
        direct = replay.name if ".py:" in replay.name else expressions.defining[bare]
        names.insert(0, f"{_FOLDER}/{expressions.defining[bare]}" if is_copy else direct)
    return names, files


def _function_of(code: types.CodeType) -> Any:
    """A frame does not say which function it runs, and a search leaves out frozen objects."""
    was_frozen = gc.get_freeze_count() > 0
    gc.unfreeze()
    functions = [it for it in gc.get_referrers(code) if inspect.isfunction(it)]
    if was_frozen:
        gc.freeze()
    return functions[-1]


class _Source:
    def __init__(self, replay: Replay, method: str, expressions: Expressions) -> None:
        self._replay, self._method, self._expressions = replay, method, expressions
        self._lines: list[str] = []
        self.callee = ""

    def text(self) -> str:
        replay = self._replay
        parameter, given = _GIVEN.get(replay.form, (PROGRAM, PROGRAM))
        if replay.form == "manager":
            given = self._manager()
        call = self._call(given)
        if replay.form == "program" and replay.kind is Kind.FUNCTION:
            adopt = self._expressions.imported("fxsmith.standalone.harness", "as_edited")
            call = f"{adopt}({PROGRAM}, {call})"
        if parameter != PROGRAM and PROGRAM in call:
            if replay.form.startswith("unlifted"):
                raise Unwritable
            parameter, call = PROGRAM, f"lambda {parameter}: {call}"
        declared = self._declaration()
        body = "".join(f"    {line}\n" for line in (*self._lines, f"return {call}"))
        imports = "".join(f"{line}\n" for line in self._expressions.imports)
        function = f"{declared}def {replay.function}({parameter}):\n{body}"
        return f"{WRITTEN_BY_WATCH!r}\n{imports}\n\n{function}"

    def _manager(self) -> str:
        def exir(name: str) -> str:
            return self._expressions.imported("executorch.exir", name)

        self._lines.append(f"config = {exir('EdgeCompileConfig')}(_check_ir_validity=False)")
        if self._replay.input_format is not None:
            layout = self._expressions.of(self._replay.input_format)
            relaid = self._expressions.imported("fxsmith.backends.exir", "exported_for_layout")
            self._lines.append(f"{PROGRAM} = {relaid}({PROGRAM}, {layout})")
        self._lines.append(f"edge = {exir('EdgeProgramManager')}({PROGRAM}, compile_config=config)")
        for partitioners in self._replay.partitioners:
            chosen = self._for_method(partitioners)
            for each in chosen if isinstance(chosen, list | tuple) else filter(None, [chosen]):
                self._lines.append(f"edge = edge.to_backend({self._expressions.of(each)})")
        return "edge"

    def _call(self, given: str) -> str:
        replay, expressions = self._replay, self._expressions

        def written(value: Any) -> str:
            return given if value is _HOLDER else expressions.of(self._for_method(value))

        arguments = [*map(written, replay.args)]
        arguments += [f"{key}={written(value)}" for key, value in replay.kwargs.items()]
        module, _, name = replay.name.rpartition(":")
        if replay.kind is Kind.BACKEND:
            self.callee = expressions.imported("executorch.exir.backend.backend_api", "to_backend")
            expressions.imported(module, name)
            backend = name.partition(".")[0]
            arguments = [repr(backend), *(each.rpartition("_specs=")[2] for each in arguments)]
        elif replay.kind in (Kind.PASS, Kind.FUNCTION):
            self.callee = expressions.of(replay.callee)
        elif "." in name:
            self.callee = f"{arguments.pop(0)}.{name.rpartition('.')[2]}"
        else:
            self.callee = expressions.imported(module, name)
        return f"{self.callee}({', '.join(arguments)})"

    def _for_method(self, value: Any) -> Any:
        is_by_method = type(value) is dict and self._replay.kind is not Kind.FUNCTION
        return value[self._method] if is_by_method and self._method in value else value

    def _declaration(self) -> str:
        replay, expressions = self._replay, self._expressions
        settings = [f"artifact={replay.artifact!r}"] if replay.artifact else []
        if replay.function == "prepare_pt2e":
            settings.append("adapter='fxsmith.backends.pt2e:without_observers'")
        elif replay.form.startswith("unlifted"):
            settings.append("adapter='fxsmith.backends.pytorch:on_unlifted_module'")
        lines = [f"({', '.join(settings)})"] if settings else []
        if declaration_of(replay.callee):
            owner = replay.callee if inspect.isfunction(replay.callee) else type(replay.callee)
            own = expressions.imported("fxsmith.declarations", "declared_effects")
            lines.append(f"(**{own}({expressions.of(owner)}))")
        return "".join(f"@{expressions.imported('fxsmith', 'declare')}{line}\n" for line in lines)
