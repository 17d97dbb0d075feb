# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# ReplaceScalarWithTensorArgPass breaks result/values: expected output 0 to have -3.75 at element 0,
# found -4.0; 1 of 1 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.backends.transforms.replace_scalar_with_tensor import ReplaceScalarWithTensorArgPass


class Model(torch.nn.Module):
    def forward(self, x):
        sub = torch.ops.aten.sub.Scalar(x, -1.25)
        return torch.ops.aten.add.Scalar(sub, -2.0, 3)


x = torch.tensor([1], dtype=torch.int16)
program = torch.export.export(Model(), (x,))
expected = program.module()(x)
program.graph_module.graph = ReplaceScalarWithTensorArgPass()(program.graph_module).graph_module.graph
actual = program.module()(x)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=9.8e-06, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
