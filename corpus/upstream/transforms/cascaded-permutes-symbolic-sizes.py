# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# FuseCascadedTransposeOrPermuteOps breaks result/fails-to-run: NameError: name 's0' is not defined
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.transforms.fuse_cascaded_transpose_or_permute_ops import FuseCascadedTransposeOrPermuteOps


class Model(torch.nn.Module):
    def forward(self, x):
        sym_size = x.size(0)
        permute = torch.permute(x, [0, 2, 1])
        view = permute.view([sym_size, 2, 1, 2])
        return torch.permute(view, [0, 3, 2, 1])


x = torch.tensor(
    [
        [[1.0, 0.6875], [0.5625, 1.6875]], [[0.3125, -0.5625], [-1.125, -1.8125]],
        [[1.8125, 1.0625], [0.6875, -1.125]]
    ]
)
program = torch.export.export(Model(), (x,), dynamic_shapes={"x": {0: torch.export.Dim.AUTO(min=2, max=8)}})
edge = exir.to_edge(program)
program = edge.exported_program()
program = edge.transform([FuseCascadedTransposeOrPermuteOps()]).exported_program()
module = program.module()
try:
    module(x)
except Exception as error:
    print("FAULT result/fails-to-run", repr(error), sep="\n")
    sys.exit(1)
