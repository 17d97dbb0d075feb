# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# _fuse_linear_bn_ breaks result/values: expected output 0 of a second call to have
# 6.512844562530518 at element 0, found 2.851670026779175; 1 of 1 elements differ
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import torch
import torch.nn.functional as F
from torchao.quantization.pt2e.utils import _fuse_linear_bn_


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.lifted_tensor_1 = torch.nn.Parameter(torch.tensor([[1.9375]]))
        self.register_buffer("cache", torch.tensor([0.3125]))
        self.register_buffer("cache_11", torch.tensor([1.1875]), persistent=False)
        self.register_buffer("cache_12", torch.tensor([-0.375]))
        self.register_buffer("cache_13", torch.tensor([0.5]), persistent=False)

    def forward(self, x, y):
        linear = F.linear(y, self.lifted_tensor_1)
        batch_norm = torch.batch_norm(
            linear,
            self.cache,
            self.cache_11,
            self.cache_12,
            self.cache_13,
            False,
            0.1,
            1e-05,
            False,
        )
        self.cache.copy_(x)
        return batch_norm


x = torch.tensor([1.0])
y = torch.tensor([[1.75]])
program = torch.export.export(Model(), (x, y))
module = copy.deepcopy(program.module())
module(x.clone(), y.clone())
expected = module(x.clone(), y.clone())
module = program.module(check_guards=False)
_fuse_linear_bn_(module)
program = torch.export.export(module, (x, y))
module = copy.deepcopy(program.module())
module(x.clone(), y.clone())
actual = module(x.clone(), y.clone())
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=2e-05, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
