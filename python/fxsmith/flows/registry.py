"""The flows that have a name: ours, and those that installed packages offer."""

from __future__ import annotations

import importlib.metadata
import importlib.util
import shutil
from typing import NamedTuple

ENTRY_POINTS = "fxsmith.flows"
_EXECUTORCH = {"torch": "torch", "executorch": "executorch"}
_TOSA = _EXECUTORCH | {"tosa_reference_model": "tosa-tools", "pytest": "pytest"}
_ONNX = {"torch": "torch", "onnxscript": "onnxscript", "onnxruntime": "onnxruntime"}


class Named(NamedTuple):
    subject: str
    summary: str
    packages: dict[str, str]  # By a module of each.
    compiles: bool = False

    def missing(self) -> str:
        absent = [name for module, name in self.packages.items() if not _is_installed(module)]
        lacks = [f"`pip install {' '.join(absent)}`"] if absent else []
        lacks += ["a C++ compiler, g++"] if self.compiles and not shutil.which("g++") else []
        return " and ".join(lacks)


_OURS = {
    "portable": Named("fxsmith.flows.portable:FLOW", "ExecuTorch's own kernels", _EXECUTORCH),
    "xnnpack": Named("fxsmith.flows.xnnpack:FLOAT", "ExecuTorch with XNNPACK", _EXECUTORCH),
    "xnnpack-int8": Named("fxsmith.flows.xnnpack:INT8", "The same, quantised", _EXECUTORCH),
    "tosa-fp": Named("fxsmith.flows.arm:FLOAT", "Arm's backend, on the reference model", _TOSA),
    "tosa-int": Named("fxsmith.flows.arm:INT8", "The same, quantised", _TOSA),
    "onnxruntime": Named("fxsmith.flows.onnx:FLOW", "torch.onnx.export, on ONNX Runtime", _ONNX),
    "inductor": Named("fxsmith.flows.inductor:FLOW", "torch.compile", {"torch": "torch"}, True),
}


def _is_installed(module: str) -> bool:
    return importlib.util.find_spec(module) is not None


def named_flows() -> dict[str, Named]:
    offered = {
        point.name: Named(f"{point.module}:{point.attr}", f"{point.module}:{point.attr}", {})
        for point in importlib.metadata.entry_points(group=ENTRY_POINTS)
    }
    return _OURS | {name: flow for name, flow in sorted(offered.items()) if name not in _OURS}


def main() -> None:
    for name, flow in named_flows().items():
        missing = flow.missing()
        print(f"{name:<14} {flow.summary}{f'; it needs {missing}' if missing else ''}")
