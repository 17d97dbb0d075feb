# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# _fuse_linear_bn_ breaks crash/exception: TypeError: unsupported operand type(s) for *: 'NoneType'
# and 'Tensor'
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import torch.nn.functional as F
import traceback
from torchao.quantization.pt2e.utils import _fuse_linear_bn_


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.weight = torch.nn.Parameter(torch.tensor([0.0625]))
        self.register_buffer("cache_14", torch.tensor([[-1.25]]))
        self.register_buffer("cache_17", torch.tensor([-0.5625]))
        self.table_18 = torch.tensor([2.0])

    def forward(self, x):
        linear = F.linear(x, self.cache_14)
        getitem, _, _ = torch.ops.aten._native_batch_norm_legit_no_training.default(
            linear, None, self.weight, self.cache_17, self.table_18, 0.1, 1e-05
        )
        return getitem


x = torch.tensor([[1.0]])
program = torch.export.export(Model(), (x,))
try:
    module = program.module(check_guards=False)
    _fuse_linear_bn_(module)
    program = torch.export.export(module, (x,))
except Exception:
    assert "TypeError: unsupported operand" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
