# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeSelectScatterPass breaks result/dtype: expected output 0 to be u8[1,1], found f32[1,1]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.backends.arm._passes.decompose_select_scatter_pass import DecomposeSelectScatterPass


class Model(torch.nn.Module):
    def forward(self, x, y):
        return torch.select_scatter(y, x, 1, 0)


x = torch.tensor([1.0])
y = torch.tensor([[1]], dtype=torch.uint8)
program = torch.export.export(Model(), (x, y))
expected = program.module()(x, y)
program.graph_module.graph = DecomposeSelectScatterPass()(program.graph_module).graph_module.graph
actual = program.module()(x, y)
if actual.dtype != expected.dtype:
    print("FAULT result/dtype", f"expected {expected.dtype}, found {actual.dtype}", sep="\n")
    sys.exit(1)
