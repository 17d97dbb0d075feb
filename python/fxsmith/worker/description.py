"""Loads the passes of a subject, and tells the engine what is known of them."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch

from fxsmith import ir
from fxsmith.convert import to_exported
from fxsmith.errors import InputError
from fxsmith.protocol.requests import Description, StageDescription, Subject
from fxsmith.subject.catalogue import Entry
from fxsmith.subject.coverage import Coverage
from fxsmith.subject.dialects import focus_of, preserved_among
from fxsmith.subject.forms import Form
from fxsmith.subject.loading import locate
from fxsmith.subject.preconditions import needs_preparing
from fxsmith.subject.stage import Stage
from fxsmith.subject.targets import sought_operators
from fxsmith.versions import versions

# How a pass starts the names of the tensors that it stores. `to_edge` has the one that is left out.
_NUMBERED_NAME = re.compile(
    r"(?!_lifted_tensor)(?=_|.*_$)[a-z_]*(const|param|tensor_|fused)[a-z_]*"
)


def stages_of(subject: Subject, form_of: Callable[[Stage], Form]) -> list[Stage]:
    catalogue = [Entry(**entry) for entry in subject.catalogue]
    stages = [Stage(name, locate(name, Path(subject.base))) for name in subject.names]
    for stage, entries in zip(stages, subject.entries, strict=True):
        stage.declare(catalogue, [Entry(**entry) for entry in entries])
        for located in stage.declaration.get("earlier", []):
            stage.earlier.append(Stage(located.attribute, located))
            stage.earlier[-1].declare(catalogue, [])
    pipeline = [each for stage in stages for each in (*stage.earlier, stage)]
    for stage in pipeline:
        stage.take_form(form_of(stage))
    if early := [stage for stage in pipeline[:-1] if stage.form.artifact_format]:
        made = f".{early[0].form.artifact_format} program"
        raise InputError(f"{early[0].name} emits a {made}, so no pass can follow it")
    return stages


def description_of(stages: list[Stage], coverage: Coverage) -> Description:
    named: dict[str, bool] = {}
    sought: set[str] = set()
    for stage in stages:
        sought |= sought_operators(stage.located.value, stage.reach.functions)
        named |= {k: alone or named.get(k, False) for k, alone in stage.reach.operators.items()}
    dialects = [stage.dialects() for stage in stages]
    common = [each for each in dialects[0] if all(each in others for others in dialects)]
    declared = stages[0].declaration.get("dialect")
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
    )


def _stage_description(stage: Stage) -> StageDescription:
    is_slow = stage.located.module == "fxsmith.upstream" or not stage.reach.functions
    return StageDescription(
        stage.contract(),
        stage.form.artifact_format,
        needs_preparing(stage),
        is_slow,
        bool(stage.checks),
        stage.reach.has_manager,
    )


def sample_program() -> Any:
    vector = ir.TensorType(torch.float32, (2,), (1,), 0, False, torch.strided, "cpu")
    x = ir.NodeRef("x")
    nodes = [ir.Node("x", "placeholder", val=vector), ir.Node("output", "output", args=[x])]
    arguments = ir.TreeSpec("tuple", [ir.TreeSpec("tuple", [ir.TreeSpec()]), ir.TreeSpec("dict")])
    program = ir.Program(
        dialect="edge" if "executorch.exir" in sys.modules else "core",
        lifted=True,
        symbols={},
        graph=ir.Graph(nodes),
        inputs=[ir.InputSpec("USER_INPUT", "x")],
        outputs=[ir.OutputSpec("USER_OUTPUT", x)],
        state_dict={},
        constants={},
        call_spec=ir.CallSpec(arguments, ir.TreeSpec(), ["x"]),
        module_calls=[],
        example_inputs={"x": ir.Tensor(vector, ir.Storage(bytes(8)))},
        annotations={},
    )
    return to_exported(program)
