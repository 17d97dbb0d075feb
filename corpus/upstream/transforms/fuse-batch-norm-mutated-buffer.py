# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# FuseBatchNormWithConvPass breaks result/values: expected output 0 of a second call to have
# 2.0468568801879883 at element 4, found -4.6562347412109375; 9 of 9 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import torch
from executorch import exir
from executorch.backends.transforms.fuse_batch_norm_with_conv import FuseBatchNormWithConvPass


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.bias = torch.nn.Parameter(torch.tensor([[[[0.125]]]]))
        self.register_buffer("cache", torch.tensor([0.3125]))
        self.register_buffer("total", torch.tensor([-1.5]), persistent=False)
        self.register_buffer("total_6", torch.tensor([-1.5625]))
        self.register_buffer("total_7", torch.tensor([-1.625]))
        self.register_buffer("cache_8", torch.tensor([1.0]), persistent=False)

    def forward(self, x, y):
        convolution = torch.convolution(
            x, self.bias, self.cache, [1, 1], [1, 1], [1, 1], False, [0, 0], 1
        )
        getitem, _, _ = torch.ops.aten._native_batch_norm_legit_no_training.default(
            convolution, self.total, self.total_6, self.total_7, self.cache_8, 0.1, 1e-05
        )
        self.total.copy_(y)
        return getitem


x = torch.tensor([[[[1.0]]]])
y = torch.tensor([1.75])
program = torch.export.export(Model(), (x, y))
edge = exir.to_edge(program)
program = edge.exported_program()
module = copy.deepcopy(program.module())
module(x.clone(), y.clone())
expected = module(x.clone(), y.clone())
program = edge.transform([FuseBatchNormWithConvPass(program)]).exported_program()
module = copy.deepcopy(program.module())
module(x.clone(), y.clone())
actual = module(x.clone(), y.clone())
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=1.7e-05, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
