"""Runs a model on ONNX Runtime, and a TOSA partition on the reference model."""

from __future__ import annotations

import os
import types
from collections.abc import Iterator
from typing import Any
from unittest import mock

import torch

from fxsmith.standalone.behaviour import results_of
from fxsmith.standalone.survival import fails_or_aborts


def onnx_session(data: bytes | str) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(data, options, ["CPUExecutionProvider"])


def call_onnx_session(session: Any, inputs: list[Any]) -> Any:
    arrays = [value.detach().numpy() for value in inputs if torch.is_tensor(value)]
    feed = {spec.name: array for spec, array in zip(session.get_inputs(), arrays, strict=True)}
    outputs = [torch.as_tensor(output) for output in session.run(None, feed)]
    return types.SimpleNamespace(outputs=outputs, inputs=inputs, state={})


def results_on_onnxruntime(exported: Any, inputs: list[Any], calls: int = 1) -> Any:
    if isinstance(exported, torch.export.ExportedProgram):
        return results_of(exported, inputs, calls)
    return call_onnx_session(onnx_session(exported.model_proto.SerializeToString()), inputs)


def fails_to_run_on_onnxruntime(exported: Any, inputs: list[Any], calls: int = 1) -> Iterator[str]:
    yield from fails_or_aborts(lambda: results_on_onnxruntime(exported, inputs, calls))


def layouts_of_results(program: Any) -> list[tuple[list[int], list[int]]]:
    results = [node.meta["val"] for node in program.graph.output_node().args[0]]
    return [(list(result.shape), list(result.dim_order())) for result in results]


def without_debugger() -> Any:
    """The TOSA reference model starts gdb when it fails, and waits a minute for it."""
    return mock.patch.dict(os.environ, PATH=os.devnull)


def call_tosa(data: bytes, inputs: list[Any], layouts: list[Any]) -> Any:
    """TOSA has no strides: a tensor goes in and comes out in the order of its memory."""
    import tosa_reference_model

    arrays = [value.detach().permute(value.dim_order()).contiguous().numpy() for value in inputs]
    with without_debugger():
        results, status = tosa_reference_model.run(data, arrays, verbosity="NONE")
    if status != tosa_reference_model.GraphStatus.TOSA_VALID:
        raise RuntimeError(f"the reference model says {status}")
    outputs = []
    for result, (sizes, order) in zip(results, layouts, strict=True):
        in_memory = torch.from_numpy(result).reshape([sizes[dim] for dim in order])
        outputs.append(in_memory.permute([order.index(dim) for dim in range(len(order))]))
    return types.SimpleNamespace(outputs=outputs, inputs=inputs, state={})


def results_on_tosa(lowered: Any, inputs: list[Any], calls: int = 1) -> Any:
    if isinstance(lowered, torch.export.ExportedProgram):
        return results_of(lowered, inputs, calls)
    return call_tosa(lowered.processed_bytes, inputs, layouts_of_results(lowered.original_module))


def fails_to_run_on_tosa(lowered: Any, inputs: list[Any], calls: int = 1) -> Iterator[str]:
    yield from fails_or_aborts(lambda: results_on_tosa(lowered, inputs, calls))
