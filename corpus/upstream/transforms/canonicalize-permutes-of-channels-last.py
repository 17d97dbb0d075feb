# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# CanonicalizeViewCopyPermutePass breaks layout/dim-order: expected output 0 to be laid out as
# f32[2,2,2,2], found f32[2,2,2,2]{8,1,4,2}
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.transforms.canonicalize_view_copy_permute_pass import CanonicalizeViewCopyPermutePass


class Model(torch.nn.Module):
    def forward(self, x):
        permute = torch.permute(x, [0, 2, 3, 1])
        return torch.permute(permute, [0, 3, 1, 2])


x = torch.tensor(
    [
        [[[1.0, 0.5625], [0.3125, -1.125]], [[0.6875, 1.6875], [-0.5625, -1.8125]]],
        [[[1.8125, 0.6875], [0.125, 1.875]], [[1.0625, -1.125], [-1.1875, 0.3125]]]
    ]
).clone(memory_format=torch.channels_last)
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()
expected = program.module()(x)
program = edge.transform([CanonicalizeViewCopyPermutePass()]).exported_program()
actual = program.module()(x)
if actual.squeeze().dim_order() != expected.squeeze().dim_order():
    print("FAULT layout/dim-order", f"expected {expected.squeeze().dim_order()}, found {actual.squeeze().dim_order()}", sep="\n")
    sys.exit(1)
