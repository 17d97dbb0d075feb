"""The exporter to ONNX, and ONNX Runtime."""

from __future__ import annotations

from typing import Any

import torch

from fxsmith.declarations import declare
from fxsmith.flows.flow import Flow


# ONNX keeps scales and epsilons in 32 bits, and its resizing finds positions by other steps.
# Its runtime computes in 32 bits what it has no kernel for in 16, and drops the casts around that.
@declare(changes={"precision": 2e-6, "casts": True})
@declare(artifact="onnx", refusals=["AssertionError: supported"])
def export_to_onnx(program: Any) -> Any:
    return torch.onnx.export(program, dynamo=True, verbose=False)


FLOW = Flow(export_to_onnx)
