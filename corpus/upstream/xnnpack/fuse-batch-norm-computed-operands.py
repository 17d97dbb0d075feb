# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# FuseBatchNormPass breaks crash/exception: RuntimeError: unsupported param type, placeholder.
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch import exir
from executorch.backends.xnnpack._passes.convert_to_linear import ConvertToLinearPass
from executorch.backends.xnnpack._passes.fuse_batch_norm import FuseBatchNormPass


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.weight = torch.nn.Parameter(torch.tensor([0.0625]))
        self.bias = torch.nn.Parameter(torch.tensor([0.125]))
        self.register_buffer("total", torch.tensor([[[[-1.5]]]]))

    def forward(self, x, y, z, x_1):
        convolution = torch.convolution(
            z, self.total, self.weight, [1, 1], [1, 1], [1, 2], False, [0, 0], 1
        )
        getitem, _, _ = torch.ops.aten._native_batch_norm_legit_no_training.default(
            convolution, self.bias, y, x_1, x, 0.1, 1e-05
        )
        return getitem


x = torch.tensor([1.0])
y = torch.tensor([1.75])
z = torch.tensor([[[[1.25]]]])
x_1 = torch.tensor([1.0625])
program = torch.export.export(Model(), (x, y, z, x_1))
edge = exir.to_edge(program)
program = edge.exported_program()
program = edge.transform([ConvertToLinearPass()]).exported_program()
try:
    FuseBatchNormPass(program)(program.graph_module)
except Exception:
    assert "RuntimeError: unsupported param" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
