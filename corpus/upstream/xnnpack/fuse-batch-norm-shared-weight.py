# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# xnnpack breaks result/values: expected output 0 to have 7.226307392120361 at element 2, found
# -10.282142639160156; 4 of 4 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import torch.nn.functional as F
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir import to_edge_transform_and_lower
from executorch.runtime import Runtime


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.bias = torch.nn.Parameter(torch.tensor([1.791, 0.759]))
        self.weight = torch.nn.Parameter(torch.tensor([-1.055, 1.286]))
        self.register_buffer("total", torch.tensor([2.125, 1.1875]))
        self.register_buffer("total_7", torch.tensor([0.583, 1.684]), persistent=False)
        self.table = torch.tensor([[0.282, 0.081], [-0.4, 1.651]])

    def forward(self, x):
        linear = F.linear(x, self.table)
        batch_norm = torch.batch_norm(
            linear, self.bias, self.weight, self.total, self.total_7, False, 0.1, 1e-05, False
        )
        linear_1 = F.linear(batch_norm, self.table)
        return torch.batch_norm(
            linear_1, self.weight, self.bias, self.total, self.total_7, False, 0.1, 1e-05, False
        )


x = torch.tensor([[-0.125, 1.6875], [0.3125, -1.5625]])
program = torch.export.export(Model(), (x,))
expected = program.module()(x)
lowered = to_edge_transform_and_lower(program, partitioner=[XnnpackPartitioner()]).to_executorch()
loaded = Runtime.get().load_program(lowered.buffer)
method = loaded.load_method("forward")
actual = method.execute([x])[0]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=3.6e-05, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
