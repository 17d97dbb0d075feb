# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeMaskedFillPass breaks result/input-mutation: expected user input 0 after the call to have
# 0.0 at element 0, found 1.0; 1 of 1 elements differ
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.backends.arm._passes.decompose_masked_fill_pass import DecomposeMaskedFillPass


class Model(torch.nn.Module):
    def forward(self, x, y):
        return x.masked_fill_(y, 0)


x = torch.tensor([1.0])
y = torch.tensor([True])
program = torch.export.export(Model(), (x, y))
expected = x.clone()
program.module()(expected, y.clone())
program.graph_module.graph = DecomposeMaskedFillPass()(program.graph_module).graph_module.graph
actual = x.clone()
program.module()(actual, y.clone())
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0, equal_nan=True)
except AssertionError as error:
    print("FAULT result/input-mutation", error, sep="\n")
    sys.exit(1)
