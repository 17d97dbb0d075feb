# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# FoldScalarMulIntoConvPass breaks crash/exception: RuntimeError: Must set persistent_buffer when
# creating a new buffer.
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch import exir
from executorch.backends.arm._passes.fold_scalar_mul_into_conv_pass import FoldScalarMulIntoConvPass


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("cache", torch.tensor([0.3125]), persistent=False)
        self.table = torch.tensor([[[-1.6875]]])

    def forward(self, x):
        convolution = torch.convolution(x, self.table, self.cache, [2], [1], [1], False, [0], 1)
        return torch.mul(convolution, -1.75)


x = torch.tensor([[[1.0]]])
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()
try:
    program = edge.transform([FoldScalarMulIntoConvPass(program)]).exported_program()
except Exception:
    assert "RuntimeError: Must set" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
