# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# PropagateViewCopyPermuteUpPass breaks crash/exception: RuntimeError: mean(): could not infer
# output dtype. Input dtype must be either a floating point or complex dtype. Got: torch.int64
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch import exir
from executorch.backends.transforms.propagate_view_copy_permute_pass import PropagateViewCopyPermuteUpPass


class Model(torch.nn.Module):
    def forward(self, x):
        mul = torch.ops.aten.mul.Scalar(x, 2)
        mul_1 = torch.ops.aten.mul.Scalar(x, 2.0)
        mean = torch.mean(mul_1, None)
        return mean, mul


x = torch.tensor([1])
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()
try:
    program = edge.transform([PropagateViewCopyPermuteUpPass(exported_program=program)]).exported_program()
except Exception:
    assert "RuntimeError" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
