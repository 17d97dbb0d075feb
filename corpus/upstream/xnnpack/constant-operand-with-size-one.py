# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# xnnpack breaks result/values: expected output 0 to have -1.6953125 at element 1, found 1.4453125;
# 4 of 8 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir import to_edge_transform_and_lower
from executorch.runtime import Runtime


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.bias = torch.nn.Parameter(torch.tensor([[[0.125]], [[-0.375]]]))
        self.register_buffer(
            "cache", torch.tensor([0.3125, -1.5625, 0.25, -0.875]).as_strided([2, 1, 2], [2, 1, 1])
        )
        self.register_buffer("total", torch.tensor([-1.5, 1.5625]), persistent=False)

    def forward(self):
        return torch.convolution(
            self.cache, self.bias, self.total, [1], [0], [1], False, [0], 1
        )


program = torch.export.export(Model(), ())
expected = program.module()()
lowered = to_edge_transform_and_lower(program, partitioner=[XnnpackPartitioner()]).to_executorch()
loaded = Runtime.get().load_program(lowered.buffer)
method = loaded.load_method("forward")
actual = method.execute([])[0]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=6e-06, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
