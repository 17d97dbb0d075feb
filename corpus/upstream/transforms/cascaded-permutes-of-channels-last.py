# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# FuseCascadedTransposeOrPermuteOps breaks layout/dim-order: expected output 0 to be laid out as
# i32[2,2,2], found i32[2,2,2]{1,4,2}
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.transforms.fuse_cascaded_transpose_or_permute_ops import FuseCascadedTransposeOrPermuteOps


class Model(torch.nn.Module):
    def forward(self, x):
        permute = torch.permute(x, [0, 2, 1])
        return torch.permute(permute, [0, 2, 1])


x = torch.tensor([1, 0, 0, 0, 0, 0, 0, 0], dtype=torch.int32).as_strided([2, 2, 2], [1, 4, 2])
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()
expected = program.module()(x)
program = edge.transform([FuseCascadedTransposeOrPermuteOps()]).exported_program()
actual = program.module()(x)
if actual.squeeze().dim_order() != expected.squeeze().dim_order():
    print("FAULT layout/dim-order", f"expected {expected.squeeze().dim_order()}, found {actual.squeeze().dim_order()}", sep="\n")
    sys.exit(1)
