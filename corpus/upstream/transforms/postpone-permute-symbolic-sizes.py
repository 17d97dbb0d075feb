# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# PostponePermuteOpBelowSqueezeOrUnsqueezeLikeView breaks result/fails-to-run: NameError: name 's0'
# is not defined
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.transforms.postpone_permute_below_squeeze_view import PostponePermuteOpBelowSqueezeOrUnsqueezeLikeView


s0 = torch.export.Dim("s0", min=2, max=8)


class Model(torch.nn.Module):
    def forward(self, x, y):
        sym_size = x.size(2)
        mul = sym_size * 2
        permute = torch.permute(y, [0, 2, 3, 1])
        return permute.view([mul, -1, 2])


x = torch.tensor(
    [
        [[1.0, 0.6875, 0.5625], [1.6875, 0.3125, -0.5625]],
        [[-1.125, -1.8125, 1.8125], [1.0625, 0.6875, -1.125]]
    ]
)
y = torch.linspace(0.5, 2, 24).reshape([6, 2, 1, 2])
program = torch.export.export(Model(), (x, y), dynamic_shapes={"x": {2: s0}, "y": {0: 2 * s0}})
edge = exir.to_edge(program)
program = edge.exported_program()
program = edge.transform([PostponePermuteOpBelowSqueezeOrUnsqueezeLikeView()]).exported_program()
module = program.module()
try:
    module(x, y)
except Exception as error:
    print("FAULT result/fails-to-run", repr(error), sep="\n")
    sys.exit(1)
