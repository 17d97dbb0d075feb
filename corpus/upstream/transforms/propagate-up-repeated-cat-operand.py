# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# PropagateViewCopyPermuteUpPass breaks result/shape: expected output 0 to be f32[2,2,3], found
# f32[2,2,2]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.transforms.propagate_view_copy_permute_pass import PropagateViewCopyPermuteUpPass


class Model(torch.nn.Module):
    def forward(self, x, y):
        cat = torch.cat([x, y, x], 1)
        return torch.permute(cat, [0, 2, 1])


x = torch.tensor([[[1.0, 0.6875]], [[0.5625, 1.6875]]])
y = torch.tensor([[[1.75, -1.75]], [[2.0, 0.25]]])
program = torch.export.export(Model(), (x, y))
edge = exir.to_edge(program)
program = edge.exported_program()
expected = program.module()(x, y)
program = edge.transform([PropagateViewCopyPermuteUpPass(exported_program=program)]).exported_program()
actual = program.module()(x, y)
if actual.shape != expected.shape:
    print("FAULT result/shape", f"expected {expected.shape}, found {actual.shape}", sep="\n")
    sys.exit(1)
