# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeLayerNormPass breaks result/shape: expected output 0 to be f32[1], found f32[2]
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.arm._passes.decompose_layernorm_pass import DecomposeLayerNormPass


class Model(torch.nn.Module):
    def forward(self, x, y, z):
        _, getitem, _ = torch.native_layer_norm(z, [2], y, x, 0.01)
        return getitem


x = torch.tensor([1.0, 0.6875])
y = torch.tensor([1.75, -1.75])
z = torch.tensor([1.25, 2.0])
program = torch.export.export(Model(), (x, y, z))
edge = exir.to_edge(program)
program = edge.exported_program()
expected = program.module()(x, y, z)
program = edge.transform([DecomposeLayerNormPass()]).exported_program()
actual = program.module()(x, y, z)
if actual.shape != expected.shape:
    print("FAULT result/shape", f"expected {expected.shape}, found {actual.shape}", sep="\n")
    sys.exit(1)
