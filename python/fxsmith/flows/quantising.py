"""PT2E, calibrated on the program's example."""

from __future__ import annotations

import copy
import importlib
from typing import Any

import torch

from fxsmith.backends.pytorch import export_like


def quantised(program: Any, quantizer: Any) -> Any:
    from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

    # Arm's quantiser raises on the call that checks the guards.
    prepared = prepare_pt2e(program.module(check_guards=False), quantizer)
    state = [(it, it.clone()) for it in program.buffers()]
    args, kwargs = copy.deepcopy(program.example_inputs)
    with torch.no_grad():
        prepared(*args, **kwargs)
        for buffer, first in state:
            if not torch.equal(buffer, first):
                buffer.copy_(first)
    return export_like(program, convert_pt2e(prepared))


def load_quantised_kernels() -> None:
    """For the quantisations that stay outside a delegate. The second needs the first."""
    importlib.import_module("executorch.extension.pybindings.portable_lib")
    importlib.import_module("executorch.kernels.quantized")
