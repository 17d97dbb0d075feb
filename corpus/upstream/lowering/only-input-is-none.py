# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# to_executorch breaks crash/exception: AssertionError: graph_input_allocated not set
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch import exir
from executorch.exir import ExecutorchBackendConfig


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.permute_1 = torch.tensor([1.25])

    def forward(self, option):
        return self.permute_1


program = torch.export.export(Model(), (None,))
edge = exir.to_edge(program)
program = edge.exported_program()
try:
    lowered = edge.to_executorch(ExecutorchBackendConfig())
except Exception:
    assert "AssertionError" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
