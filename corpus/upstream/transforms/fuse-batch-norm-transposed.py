# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# FuseBatchNormWithConvPass breaks result/values: expected output 0 to have 2.3258848190307617 at
# element 2, found 1.3536187410354614; 4 of 4 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.transforms.fuse_batch_norm_with_conv import FuseBatchNormWithConvPass


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.weight = torch.nn.Parameter(
            torch.tensor([[[[0.0625]], [[0.6875]]], [[[0.1875]], [[0.125]]]])
        )
        self.register_buffer("total_28", torch.tensor([-1.5625, 1.625]), persistent=False)
        self.register_buffer("total_29", torch.tensor([1.3125, -0.375]))
        self.register_buffer("total_30", torch.tensor([2.0, 0.5]))
        self.table_27 = torch.tensor([-1.125, 0.4375])

    def forward(self, x):
        convolution = torch.convolution(
            x, self.weight, None, [1, 1], [0, 0], [1, 1], True, [0, 0], 1
        )
        getitem, _, _ = torch.ops.aten._native_batch_norm_legit_no_training.default(
            convolution, self.table_27, self.total_28, self.total_29, self.total_30, 0.1, 1e-05
        )
        return getitem


x = torch.tensor([[[[1.0], [0.6875]], [[0.5625], [1.6875]]]])
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()
expected = program.module()(x)
program = edge.transform([FuseBatchNormWithConvPass(program)]).exported_program()
actual = program.module()(x)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=6.8e-06, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
