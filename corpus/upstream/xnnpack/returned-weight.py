# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# xnnpack breaks crash/exception: RuntimeError: constant data node (c_w) is tagged with (tag0) but
# has user (output) which has tag (None)
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import torch.nn.functional as F
import traceback
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir import to_edge_transform_and_lower


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.w = torch.tensor([[-1.8125]])

    def forward(self, x):
        y = F.linear(x, self.w)
        return self.w, y


x = torch.tensor([[1.0], [0.6875]])
program = torch.export.export(Model(), (x,))
try:
    lowered = to_edge_transform_and_lower(program, partitioner=[XnnpackPartitioner()]).to_executorch()
except Exception:
    assert "RuntimeError: constant data node" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
