# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeLinalgVectorNormPass breaks result/dtype: expected output 0 to be f64[], found f32[]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.backends.arm._passes.decompose_linalg_vector_norm_pass import DecomposeLinalgVectorNormPass


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.linalg.vector_norm(x, dtype=torch.float64)


x = torch.tensor([1.0])
program = torch.export.export(Model(), (x,))
expected = program.module()(x)
program.graph_module.graph = DecomposeLinalgVectorNormPass()(program.graph_module).graph_module.graph
actual = program.module()(x)
if actual.dtype != expected.dtype:
    print("FAULT result/dtype", f"expected {expected.dtype}, found {actual.dtype}", sep="\n")
    sys.exit(1)
