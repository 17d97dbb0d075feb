# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# reinplace_pass breaks result/values: expected output 0 to have 1.25 at element 0, found 1.0; 1 of
# 1 elements differ
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import torch
from executorch import exir
from executorch.exir.passes.reinplace import reinplace_pass


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("total", torch.tensor([-1.5]), persistent=False)

    def forward(self, x, y, z):
        index_put = torch.index_put(self.total, [y], z)
        self.total.copy_(x)
        return index_put


x = torch.tensor([1.0])
y = torch.tensor([0])
z = torch.tensor([1.25])
program = torch.export.export(Model(), (x, y, z))
program = exir.to_edge(program).exported_program()
module = copy.deepcopy(program.module())
expected = module(x.clone(), y.clone(), z.clone())
reinplace_pass(program)
module = copy.deepcopy(program.module())
actual = module(x.clone(), y.clone(), z.clone())
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
