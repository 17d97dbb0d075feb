# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# RemovePermutesAroundElementwiseOps breaks result/values: expected output 0 to have 1.375 at
# element 2, found -1.625; 8 of 16 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.transforms.remove_permutes_around_elementwise_ops import RemovePermutesAroundElementwiseOps


class Model(torch.nn.Module):
    def forward(self, c_table, y):
        permute = torch.permute(y, [0, 1, 3, 2])
        mul = torch.mul(permute, c_table)
        return torch.permute(mul, [0, 1, 3, 2])


c_table = torch.tensor([[1.125, 0.6875], [-0.8125, 1.375]])
y = torch.tensor(
    [
        [[[1.75, -1.75], [2.0, 0.25]], [[-0.125, -1.625], [0.3125, 0.75]]],
        [[[1.6875, -0.0625], [0.9375, -1.75]], [[1.8125, 0.375], [-1.3125, -1.0625]]]
    ]
)
program = torch.export.export(Model(), (c_table, y))
edge = exir.to_edge(program)
program = edge.exported_program()
expected = program.module()(c_table, y)
program = edge.transform([RemovePermutesAroundElementwiseOps()]).exported_program()
actual = program.module()(c_table, y)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=8.3e-06, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
