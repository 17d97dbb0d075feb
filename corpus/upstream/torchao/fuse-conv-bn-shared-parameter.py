# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# _fuse_conv_bn_ breaks result/values: expected output 0 to have 1.0625 at element 0, found
# 3.3124849796295166; 1 of 1 elements differ
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import torch
from torchao.quantization.pt2e.utils import _fuse_conv_bn_


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.bias = torch.nn.Parameter(torch.tensor([[[[0.125]]]]))
        self.weight = torch.nn.Parameter(torch.tensor([0.0625]))
        self.register_buffer("total", torch.tensor([-1.5]))
        self.register_buffer("total_12", torch.tensor([1.5625]))
        self.register_buffer("cache", torch.tensor([0.3125]))
        self.register_buffer("total_14", torch.tensor([0.25]))

    def forward(self, x, y):
        conv_transpose2d = torch.conv_transpose2d(y, self.bias, self.weight)
        batch_norm = torch.batch_norm(
            conv_transpose2d,
            self.total,
            self.total_12,
            self.cache,
            self.total_14,
            False,
            0.1,
            1e-05,
            False,
        )
        x.add_(self.weight)
        return x, batch_norm


x = torch.tensor([[1.0]])
y = torch.tensor([[[[1.75]]]])
program = torch.export.export(Model(), (x, y))
module = copy.deepcopy(program.module())
expected = module(x.clone(), y.clone())[0]
module = program.module(check_guards=False)
_fuse_conv_bn_(module)
program = torch.export.export(module, (x, y))
module = copy.deepcopy(program.module())
actual = module(x.clone(), y.clone())[0]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=1.5e-06, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
