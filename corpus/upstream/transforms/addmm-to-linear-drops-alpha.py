# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# AddmmToLinearTransform breaks result/values: expected output 0 to have 2.53125 at element 0, found
# 4.0625; 1 of 1 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.transforms.addmm_mm_to_linear import AddmmToLinearTransform


class Model(torch.nn.Module):
    def forward(self, x, y):
        permute = torch.permute(y, [1, 0])
        return torch.addmm(x, permute, permute, alpha=0.5)


x = torch.tensor([1.0])
y = torch.tensor([[1.75]])
program = torch.export.export(Model(), (x, y))
edge = exir.to_edge(program, compile_config=exir.EdgeCompileConfig(_check_ir_validity=False))
program = edge.exported_program()
expected = program.module()(x, y)
program = edge.transform([AddmmToLinearTransform()]).exported_program()
actual = program.module()(x, y)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=9e-06, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
