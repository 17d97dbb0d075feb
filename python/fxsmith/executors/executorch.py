"""Runs a `.pte` file on ExecuTorch's own runtime."""

from __future__ import annotations

from typing import Any

import torch

from fxsmith.errors import Refusal, Unsupported
from fxsmith.executors.effects import draws_random_numbers, written_inputs
from fxsmith.standalone.emitted import calling_of, calls_on_runtime

FORMAT, NAME = "pte", "runtime"
LOG: dict[str, Any] = {
    # What the runtime logs when it lacks a kernel or a backend, or a kernel lacks a dtype. Any
    # other failure of a file that the lowering accepted is a finding.
    "limits": [
        "Missing operator",
        "is not registered",
        "Unhandled dtype",
        "Unhandled input dtype",
        "Unhandled output dtype",
        "Expected input to be Float tensor",
    ],
    # How a line of its log begins, unless it is one that a sound file gets too.
    "log_mark": r"\[(?!cpuinfo_utils|threadpool)\w+\.(cpp|h):\d+\] (?!InternalConsistency)",
    "operator_mark": r"KernelCall failed .* in operator ([\w:]+)",
}


def is_result(result: Any) -> bool:
    return hasattr(type(result), "executorch_program")


def bytes_of(result: Any) -> bytes:
    return result.buffer


def save(result: Any, path: str) -> None:
    if getattr(result, "_tensor_data", None):
        raise Unsupported("its weights are in a .ptd file")
    with open(path, "wb") as file:
        result.write_to_file(file)


def as_shipped(program: Any, method: str) -> dict[str, Any]:
    """Its state is seen only through the outputs of later calls."""
    _require_comparable(program)
    signature = program.graph_signature
    users = [spec for spec in signature.input_specs if spec.kind.name == "USER_INPUT"]
    returned = [users.index(spec) for spec in written_inputs(program) if spec in users]
    results = [None for spec in signature.output_specs if not spec.kind.name.endswith("MUTATION")]
    calling: dict[str, Any] = {
        "returned_inputs": [*returned, *results],
        "buffers": [],
        "name": method,
    }
    calling["is_quantised"] = any(
        "quantized_decomposed" in str(n.target) for n in program.graph.nodes
    )
    return _log_for(program) | {"method": calling | {"has_planned_outputs": False}}


def with_state_shown(program: Any, emitted: Any) -> dict[str, Any]:
    """For a file that names its mutable buffers, and has their first values."""
    if "forward" not in emitted.methods:
        raise Unsupported("the emitted program has no method forward")
    _require_comparable(program)
    calling = calling_of(emitted)
    written = {spec.target for spec in written_inputs(program) if spec.kind.name == "BUFFER"}
    if not written <= set(calling["buffers"]):
        raise Unsupported("a mutable buffer is emitted without its name or its first value")
    return _log_for(program) | {"method": calling, "shows_state": calling["has_planned_outputs"]}


def _log_for(program: Any) -> dict[str, Any]:
    """For a size with no upper bound, memory is planned by the example."""
    is_bounded = all(sizes.upper.is_Integer for sizes in program.range_constraints.values())
    return LOG if is_bounded else LOG | {"limits": [*LOG["limits"], "to resize a bounded tensor"]}


def _require_comparable(program: Any) -> None:
    if draws_random_numbers(program):
        raise Unsupported("the runtime draws its own random numbers")
    if any(spec.kind.name == "PARAMETER" for spec in written_inputs(program)):
        raise Unsupported("the runtime writes no parameter back")


def calls_of(data: bytes | str, inputs: list[Any], **calling: Any) -> Any:
    if any(isinstance(value, str) for value in inputs):
        raise Refusal("the runtime's Python module takes no string")
    if not all(map(_can_be_fed, inputs)):
        raise Unsupported(
            "the runtime's Python module takes only contiguous or channels-last input"
        )
    return calls_on_runtime(data, inputs, **calling)


def _can_be_fed(value: Any) -> bool:
    if not torch.is_tensor(value):
        return True
    dense = value.clone()
    return dense.is_contiguous() or dense.is_contiguous(memory_format=torch.channels_last)
