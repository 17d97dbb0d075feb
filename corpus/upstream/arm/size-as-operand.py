# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# ScalarsToAttributePass breaks crash/exception: TypeError: Expected a FakeTensor in meta["val"] of
# node sym_size, but got SymInt
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch.backends.arm._passes.rewrite_inplace_arithmetic_pass import RewriteInplaceArithmeticPass
from executorch.backends.arm._passes.scalars_to_attribute_pass import ScalarsToAttributePass


class Model(torch.nn.Module):
    def forward(self, x, y, z):
        add = torch.add(y, 0)
        sym_size = x.size(0)
        sub = torch.sub(z, sym_size)
        return sub, add


x = torch.tensor([[[[1.0]]], [[[0.6875]]], [[[0.5625]]], [[[1.6875]]]])
y = torch.tensor([[1.75]])
z = torch.tensor([[1.25]])
program = torch.export.export(Model(), (x, y, z), dynamic_shapes={"x": {0: torch.export.Dim.AUTO(min=2, max=8)}, "y": None, "z": None})
RewriteInplaceArithmeticPass()(program.graph_module)
try:
    ScalarsToAttributePass()(program.graph_module)
except Exception:
    assert "TypeError: Expected a FakeTensor in" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
