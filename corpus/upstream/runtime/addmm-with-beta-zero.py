# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# portable breaks result/values: expected output 0 to have 1.38671875 at element 0, found nan; 2 of
# 4 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.exir import to_edge_transform_and_lower
from executorch.runtime import Runtime


class Model(torch.nn.Module):
    def forward(self, b, x):
        return torch.addmm(b, x, x, beta=0)


b = torch.tensor([torch.nan, 1.0])
x = torch.tensor([[1.0, 0.6875], [0.5625, 1.6875]])
program = torch.export.export(Model(), (b, x))
expected = program.module()(b, x)
lowered = to_edge_transform_and_lower(program).to_executorch()
loaded = Runtime.get().load_program(lowered.buffer)
method = loaded.load_method("forward")
actual = method.execute([b, x])[0]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=6.8e-06, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
