# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# FuseBatchNormPass breaks result/values: expected output 1 to have -1.381443977355957 at element 0,
# found -0.3705047070980072; 1 of 1 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.xnnpack._passes.convert_to_linear import ConvertToLinearPass
from executorch.backends.xnnpack._passes.fuse_batch_norm import FuseBatchNormPass


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.bias = torch.nn.Parameter(torch.tensor([[[0.125]]]))
        self.bias_17 = torch.nn.Parameter(torch.tensor([-0.125]))
        self.weight_25 = torch.nn.Parameter(torch.tensor([1.125]))
        self.register_buffer("cache_19", torch.tensor([-0.4375]))
        self.register_buffer("W", torch.tensor([2.0]), persistent=False)
        self.register_buffer("cache_26", torch.tensor([1.5625]))
        self.table_18 = torch.tensor([-0.3125])

    def forward(self, x, y):
        convolution = torch.convolution(x, self.bias, None, [1], [0], [1], False, [0], 1)
        getitem, _, _ = torch.ops.aten._native_batch_norm_legit_no_training.default(
            convolution, self.bias_17, self.table_18, self.cache_19, self.W, 0.1, 1e-05
        )
        convolution_1 = torch.convolution(y, self.bias, None, [1], [0], [1], False, [0], 1)
        getitem_1, _, _ = torch.ops.aten._native_batch_norm_legit_no_training.default(
            convolution_1, self.weight_25, self.table_18, self.cache_26, self.W, 0.1, 1e-05
        )
        return getitem, getitem_1


x = torch.tensor([[[1.0]]])
y = torch.tensor([[[1.75]]])
program = torch.export.export(Model(), (x, y))
edge = exir.to_edge(program)
program = edge.exported_program()
program = edge.transform([ConvertToLinearPass()]).exported_program()
expected = program.module()(x, y)[1]
FuseBatchNormPass(program)(program.graph_module)
actual = program.module()(x, y)[1]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=5.3e-06, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
