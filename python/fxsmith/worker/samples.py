"""Trivial programs, on which a subject shows its form and a flow warms up."""

from __future__ import annotations

import contextlib
import sys
from typing import Any

import torch

from fxsmith import ir
from fxsmith.convert import to_exported
from fxsmith.subject.stage import Stage
from fxsmith.worker.programs import applied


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


def warm_up(stages: list[Stage]) -> None:
    """A first lowering takes seconds, and a runtime that aborts costs a worker.

    A runtime's threads would not survive a fork, so nothing is run, and a function that gives a
    callable, which may have started its runtime, is left alone.
    """
    last = stages[-1]
    if not last.form.is_of_flow or (last.form.artifact_format == "callable" and not last.flow):
        return
    with contextlib.suppress(Exception):
        model = torch.nn.Sequential(torch.nn.Linear(2, 2), torch.nn.GELU())
        program = torch.export.export(model, (torch.ones(1, 2),))
        for stage in (stage for stage in stages if stage.form.is_of_flow):
            program = applied(stage, program)
