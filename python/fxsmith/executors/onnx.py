"""Runs an `.onnx` file on ONNX Runtime, with its optimiser on."""

from __future__ import annotations

import importlib.util
import itertools
from typing import Any

import torch

from fxsmith.errors import Refusal, Unsupported
from fxsmith.executors.effects import draws_random_numbers, written_inputs
from fxsmith.standalone.other_runtimes import call_onnx_session, onnx_session

FORMAT, NAME = "onnx", "onnxruntime"
_WITHOUT_ARRAYS = (torch.bfloat16, torch.complex32, torch.complex64, torch.complex128)


def is_result(result: Any) -> bool:
    return type(result).__name__ == "ONNXProgram"


def bytes_of(result: Any) -> bytes:
    return result.model_proto.SerializeToString()


def save(result: Any, path: str) -> None:
    result.save(path, external_data=True)


def as_shipped(program: Any, method: str) -> dict[str, Any]:
    if importlib.util.find_spec("onnxruntime") is None:
        raise Unsupported("to run it, `pip install onnxruntime`")
    if written_inputs(program):
        raise Unsupported("it writes to an input or to its state, and an ONNX model cannot")
    if draws_random_numbers(program):
        raise Unsupported("the runtime draws its own random numbers")
    results = [getattr(node, "meta", {}).get("val") for node in program.graph.output_node().args[0]]
    given = [node.meta.get("val") for node in program.graph.find_nodes(op="placeholder")]
    tensors: list[Any] = [value for value in (*given, *results) if torch.is_tensor(value)]
    if not all(map(torch.is_tensor, results)) or any(t.dtype in _WITHOUT_ARRAYS for t in tensors):
        raise Unsupported("ONNX Runtime takes and gives only what NumPy has arrays for")
    return {"method": {}}


def _unless_a_kernel_is_missing(function: Any, *arguments: Any) -> Any:
    try:
        return function(*arguments)
    except Exception as error:
        if type(error).__name__ == "NotImplemented" or "data type is not supported" in str(error):
            raise Refusal(f"the runtime lacks a kernel: {error}") from error
        raise


def calls_of(data: bytes | str, inputs: list[Any]) -> Any:
    session = _unless_a_kernel_is_missing(onnx_session, data)
    if len(session.get_inputs()) != sum(map(torch.is_tensor, inputs)):
        raise Unsupported("the file takes other inputs than the program's tensors")
    return (
        _unless_a_kernel_is_missing(call_onnx_session, session, inputs) for _ in itertools.count()
    )
