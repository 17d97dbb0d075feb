# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeSoftmaxPass breaks result/dtype: expected output 0 to be f32[1], found bf16[1]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.backends.arm._passes.decompose_softmax_pass import DecomposeSoftmaxPass


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.ops.aten._safe_softmax.default(x, -1, torch.float32)


x = torch.tensor([1.0], dtype=torch.bfloat16)
program = torch.export.export(Model(), (x,))
expected = program.module()(x)
program.graph_module.graph = DecomposeSoftmaxPass()(program.graph_module).graph_module.graph
actual = program.module()(x)
if actual.dtype != expected.dtype:
    print("FAULT result/dtype", f"expected {expected.dtype}, found {actual.dtype}", sep="\n")
    sys.exit(1)
