# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# FuseBatchNorm2dPass breaks result/values: expected output 0 to have -4.079965114593506 at element
# 0, found -2.579965114593506; 1 of 1 elements differ
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.arm._passes.fuse_batch_norm2d_pass import FuseBatchNorm2dPass


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.weight_13 = torch.nn.Parameter(torch.tensor([-1.625]))
        self.register_buffer("total", torch.tensor([-1.5]), persistent=False)
        self.register_buffer("cache", torch.tensor([0.3125]), persistent=False)
        self.register_buffer("total_16", torch.tensor([0.1875]), persistent=False)

    def forward(self, x):
        getitem, _, _ = torch.ops.aten._native_batch_norm_legit_no_training.default(
            x, self.weight_13, self.total, self.cache, self.total_16, 0.1, 1e-05
        )
        return getitem


x = torch.tensor([[[1.0]]])
program = torch.export.export(Model(), (x,))
program = exir.to_edge(program).exported_program()
expected = program.module()(x)
program.graph_module.graph = FuseBatchNorm2dPass(program)(program.graph_module).graph_module.graph
actual = program.module()(x)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=1.4e-05, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
