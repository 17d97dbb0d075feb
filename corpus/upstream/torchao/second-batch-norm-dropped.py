# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# xnnpack-int8 breaks result/values: expected output 0 to have -3.329416275024414 at element 0,
# found 0.32084375619888306; 1 of 1 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import importlib.util
import torch
import torch.nn.functional as F
from executorch.backends.xnnpack.quantizer import xnnpack_quantizer
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e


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
importlib.import_module("executorch.extension.pybindings.portable_lib")
importlib.import_module("executorch.kernels.quantized")
config = xnnpack_quantizer.get_symmetric_quantization_config(is_per_channel=False, is_dynamic=False)
quantizer = xnnpack_quantizer.XNNPACKQuantizer().set_global(config)
prepared = prepare_pt2e(program.module(check_guards=False), quantizer)
prepared(x)
program = torch.export.export(convert_pt2e(prepared), (x,))
actual = program.module()(x)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0.0052, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
