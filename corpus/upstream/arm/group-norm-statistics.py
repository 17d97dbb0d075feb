# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeGroupNormPass breaks result/shape: expected output 0 to be f32[2,2], found f32[2,2,2]
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.arm._passes.decompose_groupnorm_pass import DecomposeGroupNormPass


class Model(torch.nn.Module):
    def forward(self, x, y, z):
        _, _, getitem = torch.native_group_norm(z, y, x, 2, 2, 2, 2, 0.01)
        return getitem


x = torch.tensor([1.0, 0.6875])
y = torch.tensor([1.75, -1.75])
z = torch.tensor([[[1.25, 2.0], [-0.9375, 1.375]], [[-0.6875, -0.6875], [-0.5, -0.625]]])
program = torch.export.export(Model(), (x, y, z))
edge = exir.to_edge(program)
program = edge.exported_program()
expected = program.module()(x, y, z)
program = edge.transform([DecomposeGroupNormPass()]).exported_program()
actual = program.module()(x, y, z)
if actual.shape != expected.shape:
    print("FAULT result/shape", f"expected {expected.shape}, found {actual.shape}", sep="\n")
    sys.exit(1)
