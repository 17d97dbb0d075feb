"""Tells the forms of pass apart, from their signatures and, failing that, by trying."""

from __future__ import annotations

import functools
import inspect
import itertools
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import torch

from fxsmith.errors import InputError
from fxsmith.executors.callables import FORMAT as CALLABLE
from fxsmith.executors.runtimes import format_of
from fxsmith.standalone import callables, emitted, harness
from fxsmith.standalone.behaviour import inputs_of
from fxsmith.standalone.errors import error_text
from fxsmith.subject.calling import Calling
from fxsmith.subject.loading import Located

_PARAMETER_NAMES = {
    "program": ("ep", "exported_program", "edge_program", "program", "prog", "exported"),
    "module": ("gm", "graph_module", "module", "model", "mod", "m"),
    "graph": ("graph",),
}
_ANNOTATIONS = {"ExportedProgram": "program", "Module": "module", "Graph": "graph"}
# Only `to_executorch` can run these. For each class, what the subject then takes.
_LOWERINGS = {
    "ToOutVarPass": "out variants",
    "MemoryPlanningPass": "emission",
    "ExecutorchBackendConfig": "emission",
    "Partitioner": "partition",
}


@dataclass(frozen=True)
class Form:
    # What the pass is called on: "program", "module", "graph", "adapter", or one of `_LOWERINGS`.
    takes: str
    made: bool = False  # The subject is a class or a factory, and calling it gives the pass.
    made_from: str = ""  # The parameter by which that gets the program.
    by_keyword: bool = False
    artifact_format: str = ""  # Empty if it gives a program.
    returns_program: bool = False  # It was seen to, which lets a script be shorter.
    is_of_flow: bool = False

    @property
    def takes_config(self) -> bool:
        """Whether it is we who call the lowering, with the subject among its settings."""
        return self.takes in ("emission", "partition")

    def make(self, subject: Any, program: Any, calling: Calling) -> Any:
        if arguments := calling.arguments_for(program):
            subject = functools.partial(subject, **arguments)
        if not self.made_from:
            return subject() if self.made else subject
        return subject(**{self.made_from: program}) if self.by_keyword else subject(program)

    def call(self, the_pass: Any, program: Any, calling: Calling) -> Any:
        if calling.adapter and self.takes == "adapter":
            return calling.adapter.value(the_pass, program)
        if self.takes == "out variants":
            return harness.lower(program, the_pass)
        if self.takes_config:
            return emitted.emit(program, the_pass)
        if self.takes == "program":
            return the_pass(program)
        return the_pass(program.graph_module if self.takes == "module" else program.graph)

    @property
    def adopt(self) -> Callable[[Any, Any], Any]:
        """Makes a program of what `call` gave."""
        if self.artifact_format == CALLABLE:
            return callables.on_flat_inputs
        if self.artifact_format:
            return lambda _, result: result
        return harness.with_module if self.takes in ("module", "graph") else harness.as_program


def find_form(located: Located, sample: Callable[[], Any], calling: Calling) -> Form:
    """`sample` gives a new, trivial ExportedProgram."""
    with calling.surroundings(sample()):
        return _adapted(_form_by_trying(located, sample, calling), calling)


def _adapted(form: Form, calling: Calling) -> Form:
    """A backend's adapter is for its passes, and not for its partitioner or its whole lowering."""
    if calling.adapter and form.takes in ("module", "program") and not form.artifact_format:
        return replace(form, takes="adapter", returns_program=False)
    return form


def _form_by_trying(located: Located, sample: Callable[[], Any], calling: Calling) -> Form:
    subject = located.value
    if not inspect.isclass(subject) and _is_lowering(subject):
        return _form_of_object(subject, located, sample)
    if not callable(subject):
        raise InputError(
            f"{located.attribute} is no pass: a {type(subject).__name__} cannot be called"
        )
    required, optional = parameters_of(subject)
    first = (required + optional)[:1]
    required, optional = (
        [p for p in each if p.name not in calling.arguments] for each in (required, optional)
    )
    if inspect.isclass(subject) or not (required or any(map(_role, optional))):
        programs = [p for p in required + optional if _role(p) == "program"][:1]
        if missing := [p.name for p in required if p not in programs]:
            raise InputError(_factory_advice(located, missing, programs, is_call=False))
        by_keyword = programs != first or any(p.kind == p.KEYWORD_ONLY for p in programs)
        making = Form("", True, programs[0].name if programs else "", by_keyword)
        try:
            the_pass = making.make(subject, sample(), calling)
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise InputError(f"cannot make a {located.attribute}: {cause}") from error
        return _form_of_object(the_pass, located, sample, making)
    if len(required) > 1:
        missing = [p.name for p in required[1:]]
        raise InputError(_factory_advice(located, missing, required[:1], is_call=True))
    given = Form("").make(subject, sample(), calling)
    form = _form_of_object(given, located, sample)
    result = _try(lambda: given(sample())) if form.takes == "program" else None
    is_program = isinstance(result, torch.fx.GraphModule | torch.export.ExportedProgram)
    if format_of(result):
        return replace(form, artifact_format=format_of(result), is_of_flow=True)
    if _is_lowering(result) or (callable(result) and not is_program):
        if not _is_lowering(result) and _runs_on_tensors(result, sample()):
            return replace(form, artifact_format=CALLABLE, is_of_flow=True)
        if not isinstance(result, torch.nn.Module):
            made = _form_of_object(result, located, sample, Form("", True, "program"))
            _require_a_pass(result, made, located, sample)
            return made
    return replace(form, returns_program=isinstance(result, torch.export.ExportedProgram))


def _runs_on_tensors(lowered: Any, program: Any) -> bool:
    if any(map(_role, itertools.chain(*parameters_of(lowered)))):
        return False
    results = _try(lambda: callables.on_flat_inputs(program, lowered)(inputs_of(program)).outputs)
    return isinstance(results, list) and bool(results) and all(map(torch.is_tensor, results))


def _require_a_pass(result: Any, form: Form, located: Located, sample: Callable[[], Any]) -> None:
    required, optional = parameters_of(result)
    if form.takes not in ("program", "module") or any(map(_role, required + optional)):
        return
    error = _try(lambda: form.call(result, sample(), Calling()))
    if isinstance(error, Exception):
        raise InputError(
            f"{located.attribute} gives an object of type {type(result).__name__}, which is no "
            "program, pass or lowered model, and gives no tensors when it is called as the model "
            f"is. Called as a pass, it raises {error_text(error)}"
        )


def declared_form(located: Located, calling: Calling) -> Form:
    """The best guess for a subject that ends or hangs the process that tries it."""
    required = [p for p in parameters_of(located.value)[0] if p.name not in calling.arguments]
    if inspect.isclass(located.value):
        called, _ = parameters_of(located.value.__call__)
        takes = next(filter(None, map(_role, called)), "module")
        return _adapted(Form(takes, True, required[0].name if required else ""), calling)
    form = Form(_role(required[0]) or "program") if required else Form("module", True)
    return _adapted(form, calling)


def _form_of_object(
    the_pass: Any, located: Located, sample: Callable[[], Any], making: Form | None = None
) -> Form:
    making = making or Form("")
    if _is_lowering(the_pass):
        takes = next(filter(None, map(_LOWERINGS.get, _class_names(the_pass))))
    elif not callable(the_pass):
        raise InputError(f"{located.attribute} gives a {type(the_pass).__name__}, which is no pass")
    else:
        required, optional = parameters_of(the_pass)
        takes = next(map(_role, required + optional), "")
        if not takes:
            error = _try(lambda: the_pass(sample()))
            lacking = isinstance(error, AttributeError) and "ExportedProgram" in str(error)
            takes = "module" if lacking else "program"
    form = replace(making, takes=takes)
    return replace(form, artifact_format="pte") if form.takes_config else form


def _class_names(value: Any) -> list[str]:
    return [kind.__name__ for kind in type(value).__mro__]


def _is_lowering(value: Any) -> bool:
    return not _LOWERINGS.keys().isdisjoint(_class_names(value))


def _try(action: Callable[[], Any]) -> Any:
    try:
        return action()
    except BaseException as error:
        return error


def parameters_of(function: Any) -> tuple[list[inspect.Parameter], list[inspect.Parameter]]:
    """Those that must be given, and those that may."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return [], []
    named = [p for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    return [p for p in named if p.default is p.empty], [
        p for p in named if p.default is not p.empty
    ]


def _role(parameter: inspect.Parameter) -> str:
    annotation = "" if parameter.annotation is parameter.empty else str(parameter.annotation)
    for word, role in _ANNOTATIONS.items():
        if word in annotation:
            return role
    name = parameter.name.strip("_")
    return next((role for role, names in _PARAMETER_NAMES.items() if name in names), "")


def _factory_advice(
    located: Located, missing: list[str], given: list[inspect.Parameter], is_call: bool
) -> str:
    name = located.attribute.split(".")[0]
    module = located.module or located.file.rpartition("/")[2].removesuffix(".py")
    parameter = "".join(p.name for p in given)
    passed = [parameter if is_call else f"{parameter}={parameter}"] if given else []
    arguments = ", ".join(passed + [f"{each}=..." for each in missing])
    return (
        f"{located.attribute} needs arguments ({', '.join(missing)}). "
        "Give them in a file of your own, and test that_file.py:configured\n"
        f"    from {module} import {name}\n"
        f"    def configured({parameter}):\n"
        f"        return {located.attribute}({arguments})"
    )
