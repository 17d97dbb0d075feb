# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# xnnpack-int8 breaks result/values: expected output 0 to have 0.125 at element 0, found
# -2.5475168228149414; 1 of 1 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import importlib.util
import torch
from executorch.backends.xnnpack.quantizer import xnnpack_quantizer
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.bias = torch.nn.Parameter(torch.tensor([[[[0.125]]]]))
        self.register_buffer("total", torch.tensor([-1.5]))
        self.register_buffer("total_12", torch.tensor([1.5625]))
        self.register_buffer("total_13", torch.tensor([-1.8125]))
        self.register_buffer("cache_14", torch.tensor([0.5]))

    def forward(self, x):
        conv_transpose2d = torch.conv_transpose2d(x, self.bias)
        batch_norm = torch.batch_norm(
            conv_transpose2d, self.total, self.total_12, self.total_13, self.cache_14, False, 0.1,
            1e-05, False
        )
        return conv_transpose2d, batch_norm


x = torch.tensor([[[[1.0]]]])
program = torch.export.export(Model(), (x,))
expected = program.module()(x)[0]
importlib.import_module("executorch.extension.pybindings.portable_lib")
importlib.import_module("executorch.kernels.quantized")
config = xnnpack_quantizer.get_symmetric_quantization_config(is_per_channel=False, is_dynamic=False)
quantizer = xnnpack_quantizer.XNNPACKQuantizer().set_global(config)
prepared = prepare_pt2e(program.module(check_guards=False), quantizer)
prepared(x)
program = torch.export.export(convert_pt2e(prepared), (x,))
actual = program.module()(x)[0]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0.021, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
