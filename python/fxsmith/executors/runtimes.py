"""The runtimes, each a module with the same few names, and the artifacts that they load."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch

from fxsmith import ir
from fxsmith.convert import blocks
from fxsmith.convert.values import real_values
from fxsmith.errors import Refusal, Unsupported
from fxsmith.executors import callables, executorch, onnx, tosa
from fxsmith.executors.series import observed
from fxsmith.protocol.requests import Execution, RunPlan
from fxsmith.standalone.errors import error_text

RUNTIMES: dict[str, Any] = {each.FORMAT: each for each in (executorch, onnx, tosa, callables)}


def format_of(result: Any) -> str:
    """Of what a lowering has returned. Empty for anything else."""
    return next((name for name, runtime in RUNTIMES.items() if runtime.is_result(result)), "")


def shared_file(data: bytes, blocks_file: str) -> ir.Tensor:
    content = data if len(data) < blocks.WORTH_SHARING else blocks.appended(data, blocks_file)
    described = ir.TensorType(torch.uint8, (len(data),), (1,), 0, False, torch.strided, "cpu")
    return ir.Tensor(described, ir.Storage(content))


def calling_or_obstacle(find: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """A file that cannot be run is still checked."""
    try:
        return find()
    except Unsupported as obstacle:
        return {"obstacle": str(obstacle)}


def file_of(calling: dict[str, Any]) -> bytes | str:
    file = calling["file"]  # A path, or its bytes.
    return file if isinstance(file, str) else blocks.bytes_of(real_values(file).untyped_storage())


def run(
    format: str, data: Any, calling: dict[str, Any], plan: RunPlan, blocks_file: str
) -> Execution:
    try:
        calls = RUNTIMES[format].calls_of(data, real_values(plan.inputs), **calling["method"])
    except (Unsupported, Refusal):
        raise
    except Exception as error:
        return Execution(error_text(error))
    execution = observed(calls, plan, {}, blocks_file)
    execution.shows_state = calling.get("shows_state", False)
    return execution
