# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# portable breaks crash/exception: RuntimeError: a leaf Variable that requires grad is being used in
# an in-place operation.
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch.exir import to_edge_transform_and_lower


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.bias_5 = torch.nn.Parameter(
            torch.tensor(
                [
                    [[-2.0, -1.8125, -2.0], [0.0625, 1.9375, 0.8125]],
                    [[0.75, 2.0, 0.625], [-0.75, -1.1875, 0.875]]
                ]
            )
        )

    def forward(self, x, y, z):
        conv_transpose1d = torch.conv_transpose1d(y, self.bias_5, x, [1], [1], [0], 2)
        return z.add_(conv_transpose1d)


x = torch.tensor([1.0, 0.6875, 0.5625, 1.6875])
y = torch.tensor([[[1.75, -1.75, 2.0], [0.25, -0.125, -1.625]]])
z = torch.linspace(0.5, 2, 36).reshape([3, 4, 3])
program = torch.export.export(Model(), (x, y, z))
try:
    lowered = to_edge_transform_and_lower(program).to_executorch()
except Exception:
    assert "RuntimeError: a leaf Variable that requires grad" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
