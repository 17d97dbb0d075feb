# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeLog1pPass breaks result/values: expected output 0 to have -0.6931471824645996 at element
# 1, found -0.6911458969116211; 1 of 2 elements differ
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.arm._passes.decompose_log1p_pass import DecomposeLog1pPass


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.log1p(x)


x = torch.tensor([[1.5], [-0.5]])
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()
expected = program.module()(x)
program = edge.transform([DecomposeLog1pPass()]).exported_program()
actual = program.module()(x)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0.0019, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
