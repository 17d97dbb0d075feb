# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeVarPass breaks crash/exception: AssertionError: a.node.constant should not be None
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch.backends.arm._passes.decompose_var_pass import DecomposeVarPass


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.var(x)


x = torch.tensor([1.0, 0.6875, 0.5625])
program = torch.export.export(Model(), (x,), dynamic_shapes={"x": {0: torch.export.Dim.AUTO(min=2, max=8)}})
try:
    DecomposeVarPass()(program.graph_module)
except Exception:
    assert "AssertionError" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
