# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# _fuse_linear_bn_ breaks result/values: expected output 0 to have -3.329416275024414 at element 0,
# found 0.32084375619888306; 1 of 1 elements differ
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import torch.nn.functional as F
from torchao.quantization.pt2e.utils import _fuse_linear_bn_


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.bias = torch.nn.Parameter(torch.tensor([[0.125]]))
        self.weight = torch.nn.Parameter(torch.tensor([0.0625]))
        self.bias_16 = torch.nn.Parameter(torch.tensor([-0.4375]))
        self.register_buffer("cache", torch.tensor([0.3125]))
        self.register_buffer("cache_14", torch.tensor([1.5]))
        self.table = torch.tensor([-1.6875])
        self.lifted_tensor_1 = torch.tensor([1.9375])

    def forward(self, x):
        linear = F.linear(x, self.bias)
        batch_norm = torch.batch_norm(
            linear, self.table, self.weight, self.cache, self.cache_14, False, 0.1, 1e-05, False
        )
        getitem, _, _ = torch.ops.aten._native_batch_norm_legit_no_training.default(
            batch_norm, None, self.bias_16, self.lifted_tensor_1, self.cache, 0.1, 1e-05
        )
        return getitem


x = torch.tensor([[1.0]])
program = torch.export.export(Model(), (x,))
expected = program.module()(x)
module = program.module(check_guards=False)
_fuse_linear_bn_(module)
program = torch.export.export(module, (x,))
actual = program.module()(x)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=6.8e-06, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
