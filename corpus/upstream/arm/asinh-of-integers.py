# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeAsinhPass breaks result/values: expected output 0 to have -5.537349700927734 at element
# 0, found nan; 1 of 1 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.arm._passes.decompose_asinh_pass import DecomposeAsinhPass


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.asinh(x)


x = torch.tensor([-127], dtype=torch.int8)
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()
expected = program.module()(x)
program = edge.transform([DecomposeAsinhPass()]).exported_program()
actual = program.module()(x)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=1.1e-05, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
