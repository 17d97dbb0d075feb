# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# _fuse_linear_bn_ breaks crash/exception: KeyError: "attribute 'total_15' already exists"
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import torch.nn.functional as F
import traceback
from torchao.quantization.pt2e.utils import _fuse_linear_bn_


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.weight_18 = torch.nn.Parameter(torch.tensor([1.5625]))
        self.weight_19 = torch.nn.Parameter(torch.tensor([0.6875]))
        self.register_buffer("total_15", torch.tensor([[0.0625]]))
        self.register_buffer("cache", torch.tensor([0.3125]))
        self.register_buffer("total_21", torch.tensor([1.1875]))

    def forward(self, x):
        linear = F.linear(x, self.total_15)
        return torch.batch_norm(
            linear,
            self.weight_18,
            self.weight_19,
            self.cache,
            self.total_21,
            False,
            0.1,
            1e-05,
            False,
        )


x = torch.tensor([[1.0]])
program = torch.export.export(Model(), (x,))
try:
    module = program.module(check_guards=False)
    _fuse_linear_bn_(module)
    program = torch.export.export(module, (x,))
except Exception:
    assert "KeyError" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
