"""Loads the passes of a subject, and tells the engine what is known of them."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from fxsmith import releases
from fxsmith.errors import InputError
from fxsmith.flows.flow import Flow
from fxsmith.protocol.requests import Description, StageDescription, Subject
from fxsmith.shortcuts import installing
from fxsmith.subject.catalogue import Entry
from fxsmith.subject.coverage import Coverage
from fxsmith.subject.dialects import focus_of, preserved_among
from fxsmith.subject.forms import Form
from fxsmith.subject.loading import Located, locate, name_of_object
from fxsmith.subject.preconditions import needs_preparing
from fxsmith.subject.stage import Stage
from fxsmith.subject.targets import sought_operators
from fxsmith.versions import versions

# How a pass starts the names of the tensors that it stores. `to_edge` has the one that is left out.
_NUMBERED_NAME = re.compile(
    r"(?!_lifted_tensor)(?=_|.*_$)[a-z_]*(const|param|tensor_|fused)[a-z_]*"
)
_RUNTIMES = {"pte": "executorch-runtime", "onnx": "onnxruntime", "tosa": "tosa-reference-model"}


def stages_of(subject: Subject, form_of: Callable[[Stage], Form]) -> list[Stage]:
    catalogue = [Entry(**entry) for entry in subject.catalogue]
    given = [
        (stage, entries)
        for name, entries in zip(subject.names, subject.entries, strict=True)
        for stage in _stages_named(name, locate(name, Path(subject.base)))
    ]
    stages = [stage for stage, _ in given]
    for stage, entries in given:
        stage.declare(catalogue, [Entry(**entry) for entry in entries])
        for located in stage.declaration.get("earlier", []):
            stage.earlier.append(Stage(located.attribute, located))
            stage.earlier[-1].declare(catalogue, [])
    pipeline = [each for stage in stages for each in (*stage.earlier, stage)]
    for stage in pipeline:
        stage.take_form(_declared_form(stage) or form_of(stage))
    if early := [stage for stage in pipeline[:-1] if stage.form.artifact_format]:
        kind = early[0].form.artifact_format
        made = "a function" if kind == "callable" else f"a .{kind} program"
        raise InputError(f"{early[0].name} emits {made}, so no pass can follow it")
    if stages[-1].form.is_of_flow and stages[0].dialects() == ["edge"]:
        raise InputError(
            f"{stages[0].name} takes edge programs, so it belongs inside the flow: "
            "give it to fxsmith.flows.executorch(passes=[...])"
        )
    return stages


def _stages_named(name: str, located: Located) -> list[Stage]:
    flow = located.value
    if not isinstance(flow, Flow):
        return [Stage(name, located)]
    stages = []
    for part in ("quantise", "lower") if flow.quantise else ("lower",):
        function = getattr(flow, part)
        own = replace(located, value=function, attribute=f"{located.attribute}.{part}")
        is_ours = located.module.startswith("fxsmith.flows.")
        stages.append(Stage(name, name_of_object(function) if is_ours else own))
        stages[-1].flow = flow
    return stages


def _declared_form(stage: Stage) -> Form | None:
    """Where it need not be found by calling the subject."""
    if stage.flow and stage.located.value is stage.flow.quantise:
        return Form("program", returns_program=True, is_of_flow=True)
    if format := stage.declaration.get("artifact"):
        is_of_flow = bool(stage.flow) or format == "callable"
        return Form("program", artifact_format=format, is_of_flow=is_of_flow)
    return None


def description_of(stages: list[Stage], coverage: Coverage) -> Description:
    named: dict[str, bool] = {}
    sought: set[str] = set()
    for stage in stages:
        sought |= sought_operators(stage.located.value, stage.reach.functions)
        named |= {k: alone or named.get(k, False) for k, alone in stage.reach.operators.items()}
    dialects = [stage.dialects() for stage in stages]
    common = [each for each in dialects[0] if all(each in others for others in dialects)]
    declared = stages[0].declaration.get("dialect")
    if stages[-1].form.is_of_flow:
        dialects[0] = [each for each in dialects[0] if each != "edge"]
        declared = declared and dialects[0]
    return Description(
        dialects=declared or common or dialects[0],
        sound_in_each=bool(declared),
        operators=focus_of(named, sought),
        preserved=preserved_among(sought),
        layers=list({name: None for stage in stages for name in stage.reach.layers}),
        state_names=sorted(filter(_NUMBERED_NAME.fullmatch, stages[0].reach.texts)),
        lines=coverage.lines,
        versions=versions(),
        stages=[vars(_stage_description(stage)) for stage in stages],
        options=[name for stage in stages for name in stage.declaration.get("options", [])],
        notes=[*filter(None, [releases.TOO_NEW]), *installing.switched_off],
        flows=stages[0].declaration.get("flows", []) if len(stages) == 1 else [],
        is_class=inspect.isclass(stages[0].located.value),
    )


def _stage_description(stage: Stage) -> StageDescription:
    is_slow = stage.located.module == "fxsmith.upstream" or not stage.reach.functions
    runtime = _RUNTIMES.get(stage.form.artifact_format, "") if stage.form.is_of_flow else ""
    return StageDescription(
        stage.name,
        stage.form.is_of_flow,
        stage.declaration.get("runtime", runtime) if stage.form.artifact_format else "",
        stage.contract(),
        stage.form.artifact_format,
        needs_preparing(stage),
        is_slow or stage.form.is_of_flow,
        bool(stage.checks),
        stage.reach.has_manager or stage.form.is_of_flow,
    )
