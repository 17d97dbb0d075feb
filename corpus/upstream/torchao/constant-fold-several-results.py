# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# constant_fold breaks result/values: expected output 0 of a second call to have 1.0 at element 0,
# found -1.5; 1 of 1 elements differ
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import torch
import torch.nn.functional as F
from torchao.quantization.pt2e.constant_fold import constant_fold


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("total", torch.tensor([[[-1.5]]]))

    def forward(self, x):
        getitem_1, getitem = F.max_pool2d_with_indices(self.total, [1, 3], [1, 1], [0, 1])
        self.total.copy_(x)
        return getitem_1


x = torch.tensor([[[1.0]]])
program = torch.export.export(Model(), (x,))
module = copy.deepcopy(program.module())
module(x.clone())
expected = module(x.clone())
module = program.module(check_guards=False)
constant_fold(module)
program = torch.export.export(module, (x,))
module = copy.deepcopy(program.module())
module(x.clone())
actual = module(x.clone())
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
