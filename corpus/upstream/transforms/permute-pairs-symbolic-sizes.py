# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# FuseTransposeOrPermuteOpPairsPass breaks result/fails-to-run: NameError: name 's1' is not defined
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.transforms.fuse_transpose_or_permute_op_pairs_pass import FuseTransposeOrPermuteOpPairsPass


class Model(torch.nn.Module):
    def forward(self, x):
        permute = torch.permute(x, [0, -1, -2, 1])
        return torch.permute(permute, [0, 2, 3, -3])


x = torch.tensor([[[[1.0]]], [[[0.6875]]]])
program = torch.export.export(Model(), (x,), dynamic_shapes={"x": {0: torch.export.Dim.AUTO(min=2, max=8)}})
edge = exir.to_edge(program)
program = edge.exported_program()
program = edge.transform([FuseTransposeOrPermuteOpPairsPass()]).exported_program()
module = program.module()
try:
    module(x)
except Exception as error:
    print("FAULT result/fails-to-run", repr(error), sep="\n")
    sys.exit(1)
