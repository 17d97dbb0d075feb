# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# ScalarsToAttributePass breaks result/shape: expected output 0 to be f32[], found f32[1]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.backends.arm._passes.rewrite_inplace_arithmetic_pass import RewriteInplaceArithmeticPass
from executorch.backends.arm._passes.scalars_to_attribute_pass import ScalarsToAttributePass


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.sub(x, 2)


x = torch.tensor(1.0)
program = torch.export.export(Model(), (x,))
RewriteInplaceArithmeticPass()(program.graph_module)
expected = program.module()(x)
the_pass = ScalarsToAttributePass()
the_pass.is_tfa_pass = True
program._graph_module = the_pass(program.graph_module).graph_module
actual = program.module()(x)
if actual.shape != expected.shape:
    print("FAULT result/shape", f"expected {expected.shape}, found {actual.shape}", sep="\n")
    sys.exit(1)
