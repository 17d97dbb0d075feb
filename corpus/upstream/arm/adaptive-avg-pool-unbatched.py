# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeAdaptiveAvgPool2dPass breaks crash/exception: ValueError: not enough values to unpack
# (expected 4, got 3)
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch import exir
from executorch.backends.arm._passes.decompose_adaptive_avg_pool2d_pass import (
    DecomposeAdaptiveAvgPool2dPass,
)


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.ops.aten._adaptive_avg_pool2d.default(x, [1, 1])


x = torch.tensor([[[1.0]]])
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()
try:
    program = edge.transform([DecomposeAdaptiveAvgPool2dPass()]).exported_program()
except Exception:
    assert "ValueError: not enough values to unpack" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
