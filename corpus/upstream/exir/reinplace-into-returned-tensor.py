# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# reinplace_pass breaks result/values: expected output 1 to have 0 at element 1, found 1; 2 of 8
# elements differ
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.exir.passes.reinplace import reinplace_pass


class Model(torch.nn.Module):
    def forward(self, x, y, z):
        bitwise_and = torch.bitwise_and(z, 5)
        index_put = torch.ops.aten.index_put.default(bitwise_and, [None, None, x], y)
        return index_put, bitwise_and


x = torch.tensor([1])
y = torch.tensor([[[1], [0]], [[1], [1]]], dtype=torch.int8)
z = torch.tensor([[[1, 0], [1, 0]], [[0, 1], [1, 0]]], dtype=torch.int8)
program = torch.export.export(Model(), (x, y, z))
program = exir.to_edge(program).exported_program()
expected = program.module()(x, y, z)[1]
reinplace_pass(program)
actual = program.module()(x, y, z)[1]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
