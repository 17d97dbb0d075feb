# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# FuseBatchNormWithConvPass breaks crash/exception: RuntimeError: unsupported param type,
# placeholder.
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch import exir
from executorch.backends.transforms.fuse_batch_norm_with_conv import FuseBatchNormWithConvPass


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.bias_19 = torch.nn.Parameter(torch.tensor([-0.375]))
        self.table_16 = torch.tensor([[[[-0.3125]]]])

    def forward(self, x, y, z, x_1, y_1):
        convolution = torch.convolution(
            z, self.table_16, x, [1, 1], [1, 0], [1, 1], False, [0, 0], 1
        )
        getitem, _, _ = torch.ops.aten._native_batch_norm_legit_no_training.default(
            convolution, self.bias_19, x_1, y, y_1, 0.1, 1e-05
        )
        return getitem


x = torch.tensor([1.0])
y = torch.tensor([1.75])
z = torch.tensor([[[[1.25]]]])
x_1 = torch.tensor([1.0625])
y_1 = torch.tensor([0.8125])
program = torch.export.export(Model(), (x, y, z, x_1, y_1))
edge = exir.to_edge(program)
program = edge.exported_program()
try:
    program = edge.transform([FuseBatchNormWithConvPass(program)]).exported_program()
except Exception:
    assert "RuntimeError: unsupported param" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
