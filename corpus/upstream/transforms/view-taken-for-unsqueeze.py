# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# ViewCopyToSqueezeUnsqueezePass breaks result/shape: expected output 0 to be i64[1,1,2], found
# i64[2,1,1]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.transforms.view_copy_to_squeeze_unsqueeze import ViewCopyToSqueezeUnsqueezePass


class Model(torch.nn.Module):
    def forward(self, x):
        return x.view([1, 1, 2])


x = torch.tensor([[1], [0]])
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()
expected = program.module()(x)
program = edge.transform([ViewCopyToSqueezeUnsqueezePass()]).exported_program()
actual = program.module()(x)
if actual.shape != expected.shape:
    print("FAULT result/shape", f"expected {expected.shape}, found {actual.shape}", sep="\n")
    sys.exit(1)
