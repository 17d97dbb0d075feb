# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# AccumulateIndexPutPass breaks result/values: expected output 0 to have 2.0 at element 1, found
# 0.25; 1 of 2 elements differ
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.backends.arm._passes.accumulate_index_put_pass import AccumulateIndexPutPass


class Model(torch.nn.Module):
    def forward(self, x, y, z):
        return torch.ops.aten.index_put.default(z, [None, x], y, True)


x = torch.tensor([1, 1])
y = torch.tensor([[1.75, -1.75]])
z = torch.tensor([[1.25, 2.0]])
program = torch.export.export(Model(), (x, y, z))
expected = program.module()(x, y, z)
program.graph_module.graph = AccumulateIndexPutPass()(program.graph_module).graph_module.graph
actual = program.module()(x, y, z)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=1.2e-05, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
