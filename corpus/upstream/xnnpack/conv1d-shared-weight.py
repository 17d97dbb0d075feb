# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# xnnpack breaks crash/exception: AssertionError: Attempting to convert non-NHWC compatible node to
# NHWC
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir import to_edge_transform_and_lower


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.w = torch.nn.Parameter(torch.tensor([[[-1.8125, 0.5]]]), requires_grad=False)

    def forward(self, x, y):
        a = torch.conv1d(x, self.w)
        b = torch.conv1d(y, self.w)
        return a, b


x = torch.tensor([[[1.0, 0.6875]]])
y = torch.tensor([[[1.75, -1.75, 2.0]]])
program = torch.export.export(Model(), (x, y))
try:
    lowered = to_edge_transform_and_lower(program, partitioner=[XnnpackPartitioner()]).to_executorch()
except Exception:
    assert "AssertionError: Attempting to convert" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
