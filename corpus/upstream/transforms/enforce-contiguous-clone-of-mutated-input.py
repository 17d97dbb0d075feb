# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# EnforceContiguousDimOrder breaks result/values: expected output 0 to have 1.0 at element 0, found
# 1.75; 1 of 1 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.transforms.enforce_contiguous_dim_order import EnforceContiguousDimOrder


class Model(torch.nn.Module):
    def forward(self, x, y):
        clone = torch.clone(x)
        x.copy_(y)
        return clone


x = torch.tensor([1.0])
y = torch.tensor([1.75])
program = torch.export.export(Model(), (x, y))
edge = exir.to_edge(program)
program = edge.exported_program()
expected = program.module()(x.clone(), y.clone())
program = edge.transform([EnforceContiguousDimOrder()]).exported_program()
actual = program.module()(x.clone(), y.clone())
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
