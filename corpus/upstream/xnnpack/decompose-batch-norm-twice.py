# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# xnnpack breaks crash/exception: KeyError: 'val'
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir import to_edge_transform_and_lower


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.weight = torch.nn.Parameter(torch.tensor([0.0625]))
        self.bias = torch.nn.Parameter(torch.tensor([0.125]), requires_grad=False)
        self.bias_12 = torch.nn.Parameter(torch.tensor([-0.6875]), requires_grad=False)
        self.bias_15 = torch.nn.Parameter(torch.tensor([-1.4375]))
        self.bias_16 = torch.nn.Parameter(torch.tensor([-0.4375]), requires_grad=False)
        self.weight_17 = torch.nn.Parameter(torch.tensor([2.5]), requires_grad=False)

    def forward(self, x):
        getitem, _, _ = torch.ops.aten._native_batch_norm_legit_no_training.default(
            x, self.weight, self.bias, self.bias_12, self.bias, 0.1, 1e-05
        )
        getitem_1, _, _ = torch.ops.aten._native_batch_norm_legit_no_training.default(
            getitem, self.bias_15, self.bias_16, self.bias_16, self.weight_17, 0.1, 1e-05
        )
        return getitem_1


x = torch.tensor([[1.0]])
program = torch.export.export(Model(), (x,))
try:
    lowered = to_edge_transform_and_lower(program, partitioner=[XnnpackPartitioner()]).to_executorch()
except Exception:
    assert "KeyError" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
