# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# portable breaks crash/exception: SpecViolationError: Input spec name _lifted_tensor_constant0 does
# not match node name _lifted_tensor_constant1
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch.exir import to_edge_transform_and_lower


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.view = torch.tensor([[-0.65625], [-1.015625], [-0.9375]])

    def forward(self):
        mul = torch.mul(self.view, 2)
        mul_1 = torch.mul(self.view, 2)
        return mul, mul_1


program = torch.export.export(Model(), ())
try:
    lowered = to_edge_transform_and_lower(program).to_executorch()
except Exception:
    assert "SpecViolationError: Input spec name" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
