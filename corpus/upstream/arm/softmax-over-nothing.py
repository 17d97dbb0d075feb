# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeSoftmaxPass breaks crash/exception: RuntimeError: reducing over zero-size dimension for
# reduction operation without identity
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch import exir
from executorch.backends.arm._passes.decompose_softmax_pass import DecomposeSoftmaxPass


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.ops.aten._log_softmax.default(x, 1, False)


x = torch.empty([1, 0, 1, 1], dtype=torch.float32)
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()
try:
    program = edge.transform([DecomposeSoftmaxPass()]).exported_program()
except Exception:
    assert "RuntimeError: reducing over" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
