# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# portable breaks crash/exception: SpecViolationError: User output tanh is not in the correct order
# or is not found in the exported program's user_output list: ('arg_0',).
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch.exir import to_edge_transform_and_lower


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("cache", torch.tensor([-1.5625]))
        self.register_buffer("cache_3", torch.tensor([-1.616]))

    def forward(self, x):
        tanh_ = torch.tanh_(self.cache)
        self.cache_3.copy_(tanh_)
        return x


x = torch.tensor([1.875])
program = torch.export.export(Model(), (x,))
try:
    lowered = to_edge_transform_and_lower(program).to_executorch()
except Exception:
    assert "SpecViolationError: User output tanh is not in" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
