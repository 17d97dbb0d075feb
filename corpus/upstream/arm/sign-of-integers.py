# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeSignPass breaks result/dtype: expected output 0 to be i32[1], found f32[1]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.arm._passes.decompose_sign_pass import DecomposeSignPass


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.sign(x)


x = torch.tensor([1], dtype=torch.int32)
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()
expected = program.module()(x)
program = edge.transform([DecomposeSignPass()]).exported_program()
actual = program.module()(x)
if actual.dtype != expected.dtype:
    print("FAULT result/dtype", f"expected {expected.dtype}, found {actual.dtype}", sep="\n")
    sys.exit(1)
