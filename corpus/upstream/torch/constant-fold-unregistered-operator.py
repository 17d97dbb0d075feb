# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# constant_fold breaks crash/exception: AttributeError: '_OpNamespace' 'pt2e_quant' object has no
# attribute 'dequantize_affine'
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from torch._export.passes.constant_folding import constant_fold


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.block = torch.nn.Module()
        self.block.weight = torch.nn.Parameter(torch.tensor([1.125]))
        self.block.register_buffer("cache", torch.tensor([0.6875]), persistent=False)

    def forward(self):
        self.block.cache.copy_(self.block.weight)
        return ()


program = torch.export.export(Model(), ()).run_decompositions()
try:
    module = program.module(check_guards=False)
    constant_fold(module)
    program = torch.export.export(module, ())
except Exception:
    assert "AttributeError" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
