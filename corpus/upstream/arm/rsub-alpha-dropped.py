# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# ScalarsToAttributePass breaks result/values: expected output 0 to have -2.9000000953674316 at
# element 0, found -0.8999999761581421; 1 of 1 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.backends.arm._passes.rewrite_inplace_arithmetic_pass import RewriteInplaceArithmeticPass
from executorch.backends.arm._passes.scalars_to_attribute_pass import ScalarsToAttributePass


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.rsub(x, 0.1, 3.0)


x = torch.tensor([1.0])
program = torch.export.export(Model(), (x,))
RewriteInplaceArithmeticPass()(program.graph_module)
expected = program.module()(x)
the_pass = ScalarsToAttributePass()
the_pass.is_tfa_pass = True
program._graph_module = the_pass(program.graph_module).graph_module
actual = program.module()(x)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=8.3e-06, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
