# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# ScalarsToAttributePass breaks crash/exception: RuntimeError: aten::sub() is missing value for
# argument 'other'. Declaration: aten::sub.Tensor(Tensor self, Tensor other, *, Scalar [...]
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch.backends.arm._passes.rewrite_inplace_arithmetic_pass import (
    RewriteInplaceArithmeticPass,
)
from executorch.backends.arm._passes.scalars_to_attribute_pass import ScalarsToAttributePass


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.sub(2, x)


x = torch.tensor([1.0])
program = torch.export.export(Model(), (x,))
RewriteInplaceArithmeticPass()(program.graph_module)
try:
    ScalarsToAttributePass()(program.graph_module)
except Exception:
    assert "RuntimeError" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
