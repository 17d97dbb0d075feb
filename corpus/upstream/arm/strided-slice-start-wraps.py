# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeStridedSliceCopyPass breaks result/values: expected output 0 to have 0.6875 at element 1,
# found 1.6875; 2 of 2 elements differ
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.arm._passes.decompose_strided_slice_copy_pass import (
    DecomposeStridedSliceCopyPass,
)


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.ops.aten.slice.Tensor(x, -2, -5, None, 2)


x = torch.tensor([[1.0, 0.6875], [0.5625, 1.6875]])
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()
expected = program.module()(x)
program = edge.transform([DecomposeStridedSliceCopyPass()]).exported_program()
actual = program.module()(x)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
