# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# RewriteInplaceArithmeticPass breaks result/state: expected 'total' after the call to have -0.5 at
# element 0, found -1.5; 1 of 1 elements differ
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import operator
import torch
from executorch.backends.arm._passes.rewrite_inplace_arithmetic_pass import (
    RewriteInplaceArithmeticPass,
)


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("total", torch.tensor([-1.5]))

    def forward(self, x):
        return self.total.add_(x)


x = torch.tensor([1.0])
program = torch.export.export(Model(), (x,))
module = copy.deepcopy(program.module())
module(x.clone())
expected = operator.attrgetter("total")(module)
program.graph_module.graph = RewriteInplaceArithmeticPass()(program.graph_module).graph_module.graph
module = copy.deepcopy(program.module())
module(x.clone())
actual = operator.attrgetter("total")(module)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=2.3e-06, equal_nan=True)
except AssertionError as error:
    print("FAULT result/state", error, sep="\n")
    sys.exit(1)
