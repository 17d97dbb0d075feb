# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeGroupNormPass breaks result/values: expected output 0 to have 0.9997952580451965 at
# element 0, found 0.9999975562095642; 12 of 12 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.backends.arm._passes.decompose_groupnorm_pass import DecomposeGroupNormPass


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.group_norm(x, 3)


x = torch.tensor(
    [
        [[1.0, 0.6875], [0.5625, 1.6875], [0.3125, -0.5625]],
        [[-1.125, -1.8125], [1.8125, 1.0625], [0.6875, -1.125]]
    ]
)
program = torch.export.export(Model(), (x,))
expected = program.module()(x)
the_pass = DecomposeGroupNormPass()
the_pass.is_tfa_pass = True
program.graph_module.graph = the_pass(program.graph_module).graph_module.graph
actual = program.module()(x)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=3.6e-06, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
