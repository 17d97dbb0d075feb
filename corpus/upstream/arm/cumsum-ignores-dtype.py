# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeCumsumPass breaks result/dtype: expected output 0 to be f32[1,1,1], found i16[1,1,1]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.arm._passes.decompose_cumsum_pass import DecomposeCumsumPass


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.cumsum(x, 2, dtype=torch.float32)


x = torch.tensor([[[1]]], dtype=torch.int16)
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()
expected = program.module()(x)
program = edge.transform([DecomposeCumsumPass(program)]).exported_program()
actual = program.module()(x)
if actual.dtype != expected.dtype:
    print("FAULT result/dtype", f"expected {expected.dtype}, found {actual.dtype}", sep="\n")
    sys.exit(1)
