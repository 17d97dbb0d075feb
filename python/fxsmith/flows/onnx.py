"""The exporter to ONNX, and ONNX Runtime."""

from __future__ import annotations

from typing import Any

import torch

from fxsmith.declarations import declare
from fxsmith.flows.flow import Flow


@declare(artifact="onnx")
def export_to_onnx(program: Any) -> Any:
    return torch.onnx.export(program, dynamo=True, verbose=False)


FLOW = Flow(export_to_onnx)
