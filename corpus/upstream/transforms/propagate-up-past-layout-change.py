# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# PropagateViewCopyPermuteUpPass breaks layout/dim-order: expected output 0 to be laid out as
# f32[2,2,1,2], found f32[2,2,1,2]{4,1,4,2}
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.transforms.propagate_view_copy_permute_pass import PropagateViewCopyPermuteUpPass


class Model(torch.nn.Module):
    def forward(self, x):
        clone = torch.clone(x, memory_format=torch.channels_last)
        return torch.permute(clone, [0, 2, 3, 1])


x = torch.tensor(
    [[[[1.0], [0.6875]], [[0.5625], [1.6875]]], [[[0.3125], [-0.5625]], [[-1.125], [-1.8125]]]]
)
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()
expected = program.module()(x)
program = edge.transform([PropagateViewCopyPermuteUpPass(exported_program=program)]).exported_program()
actual = program.module()(x)
if actual.squeeze().dim_order() != expected.squeeze().dim_order():
    print("FAULT layout/dim-order", f"expected {expected.squeeze().dim_order()}, found {actual.squeeze().dim_order()}", sep="\n")
    sys.exit(1)
