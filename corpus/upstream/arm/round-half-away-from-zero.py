# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeRoundPass breaks result/values: expected output 0 to have -0.0 at element 0, found -1.0;
# 1 of 1 elements differ
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.arm._passes.decompose_round_pass import DecomposeRoundPass


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.round(x)


x = torch.tensor([-0.5])
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()
expected = program.module()(x)
program = edge.transform([DecomposeRoundPass()]).exported_program()
actual = program.module()(x)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
