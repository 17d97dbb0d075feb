"""Runs a `.pte` file on ExecuTorch's own runtime."""

from __future__ import annotations

from typing import Any

import torch

from fxsmith.convert import blocks
from fxsmith.convert.values import real_values
from fxsmith.errors import Unsupported
from fxsmith.executors.series import observed, snapshots
from fxsmith.protocol.requests import Execution, RunPlan
from fxsmith.standalone.behaviour import graph_modules
from fxsmith.standalone.emitted import calling_of, calls_on_runtime

FORMAT = "pte"
# What the runtime logs when it lacks a kernel, or a kernel lacks a dtype. Any other failure of a
# file that the lowering accepted is a finding.
_LIMITS = ["Missing operator", "Unhandled dtype"]
# How a line of its log begins, unless it is one that a sound file gets too.
_LOG_MARK = r"\[(?!cpuinfo_utils|threadpool)\w+\.(cpp|h):\d+\] (?!InternalConsistency)"


def artifact_of(before: Any, emitted: Any, blocks_file: str) -> dict[str, Any]:
    """What `run` needs, and what the engine needs to read the runtime's log."""
    file = torch.frombuffer(bytearray(emitted.buffer), dtype=torch.uint8)
    obstacle = _obstacle(before, emitted)
    return {
        "file": snapshots(blocks_file).value(file),
        "obstacle": obstacle,
        "method": {} if obstacle else calling_of(emitted),
        "limits": _LIMITS,
        "log_mark": _LOG_MARK,
    }


def _obstacle(before: Any, emitted: Any) -> str:
    if "forward" not in emitted.methods:
        return "the emitted program has no method forward"
    targets = [node.target for module in graph_modules(before) for node in module.graph.nodes]
    if any(torch.Tag.nondeterministic_seeded in getattr(target, "tags", ()) for target in targets):
        return "the runtime draws its own random numbers"
    signature = before.graph_signature
    if any(spec.kind.name == "PARAMETER_MUTATION" for spec in signature.output_specs):
        return "the runtime writes no parameter back"
    if not set(signature.buffers_to_mutate.values()) <= set(calling_of(emitted)["buffers"]):
        return "a mutable buffer is emitted without its name or its first value"
    return ""


def run(calling: dict[str, Any], plan: RunPlan, blocks_file: str) -> Execution:
    if calling["obstacle"]:
        raise Unsupported(calling["obstacle"])
    inputs = real_values(plan.inputs)
    if not all(map(_can_be_fed, inputs)):
        raise Unsupported(
            "the runtime's Python module takes only contiguous or channels-last input"
        )
    data = blocks.bytes_of(real_values(calling["file"]).untyped_storage())
    calls = calls_on_runtime(data, inputs, **calling["method"])
    execution = observed(calls, plan, {}, blocks_file)
    execution.shows_state = calling["method"]["has_planned_outputs"]
    return execution


def _can_be_fed(value: Any) -> bool:
    if not torch.is_tensor(value):
        return True
    dense = value.clone()
    return dense.is_contiguous() or dense.is_contiguous(memory_format=torch.channels_last)
