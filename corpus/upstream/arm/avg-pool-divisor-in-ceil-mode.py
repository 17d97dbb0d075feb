# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeAvgPool2dPass breaks result/values: expected output 0 to have 2.34375 at element 3, found
# 3.515625; 4 of 4 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import torch.nn.functional as F
from executorch.backends.arm._passes.decompose_avg_pool2d_pass import DecomposeAvgPool2dPass


class Model(torch.nn.Module):
    def forward(self, x):
        return F.avg_pool2d(x, [3, 3], [1, 2], [0, 0], True, True, 2)


x = torch.tensor(
    [
        [
            [[1.0, 0.6875], [0.5625, 1.6875], [0.3125, -0.5625]],
            [[-1.125, -1.8125], [1.8125, 1.0625], [0.6875, -1.125]]
        ],
        [
            [[0.125, -1.1875], [1.875, 0.3125], [1.8125, -0.3125]],
            [[0.875, 0.3125], [1.125, 0.5625], [0.75, 1.0625]]
        ]
    ]
)
program = torch.export.export(Model(), (x,))
expected = program.module()(x)
the_pass = DecomposeAvgPool2dPass()
the_pass.is_tfa_pass = True
program.graph_module.graph = the_pass(program.graph_module).graph_module.graph
actual = program.module()(x)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=5.6e-06, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
