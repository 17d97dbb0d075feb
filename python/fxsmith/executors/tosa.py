"""Runs a partition that Arm's backend has lowered on the TOSA reference model."""

from __future__ import annotations

import importlib.util
import itertools
from pathlib import Path
from typing import Any

import torch

from fxsmith.errors import Unsupported
from fxsmith.executors.effects import written_inputs
from fxsmith.standalone.other_runtimes import call_tosa, layouts_of_results

FORMAT = NAME = "tosa"
BACKEND = "TOSABackend"


def is_result(result: Any) -> bool:
    return type(result).__name__ == "LoweredBackendModule" and result.backend_id == BACKEND


def bytes_of(result: Any) -> bytes:
    return bytes(result.processed_bytes)


def save(result: Any, path: str) -> None:
    Path(path).write_bytes(result.processed_bytes)


def as_shipped(program: Any, method: str) -> dict[str, Any]:
    if importlib.util.find_spec("tosa_reference_model") is None:
        raise Unsupported("to run it, `pip install tosa-tools`")
    if written_inputs(program) or program.range_constraints:
        raise Unsupported("the reference model is run only on static sizes, and without state")
    recorded = [node.meta.get("val") for node in program.graph.nodes]
    if any(torch.is_tensor(it) and it.is_floating_point() and it.itemsize < 4 for it in recorded):
        raise Unsupported("the reference model is not given floats of fewer than 32 bits")
    return {"method": {"layouts": layouts_of_results(program)}}


def calls_of(data: bytes | str, inputs: list[Any], layouts: list[Any]) -> Any:
    data = Path(data).read_bytes() if isinstance(data, str) else data
    # It keeps nothing between calls, and is slow.
    return itertools.repeat(call_tosa(data, inputs, layouts))
