# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# CanonicalizeViewCopyPermutePass breaks result/fails-to-run: NameError: name 's0' is not defined
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.transforms.canonicalize_view_copy_permute_pass import CanonicalizeViewCopyPermutePass


s0 = torch.export.Dim("s0", min=2)


class Model(torch.nn.Module):
    def forward(self, x, y):
        sym_size = x.size(0)
        view = y.view([sym_size, 1, -1])
        return view.view([sym_size, 1, 1])


x = torch.tensor([[[[1.0]]], [[[0.6875]]], [[[0.5625]]], [[[1.6875]]]])
y = torch.tensor([[[[1.75]]], [[[-1.75]]], [[[2.0]]], [[[0.25]]]])
program = torch.export.export(Model(), (x, y), dynamic_shapes={"x": {0: s0}, "y": {0: s0}})
edge = exir.to_edge(program)
program = edge.exported_program()
program = edge.transform([CanonicalizeViewCopyPermutePass()]).exported_program()
module = program.module()
try:
    module(x, y)
except Exception as error:
    print("FAULT result/fails-to-run", repr(error), sep="\n")
    sys.exit(1)
