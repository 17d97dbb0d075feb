# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# xnnpack-int8 breaks result/values: expected output 0 to have 1.0625 at element 0, found
# 3.3124849796295166; 1 of 1 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import importlib.util
import torch
from executorch.backends.xnnpack.quantizer import xnnpack_quantizer
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e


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
            conv_transpose2d, self.total, self.total_12, self.cache, self.total_14, False, 0.1,
            1e-05, False
        )
        x.add_(self.weight)
        return x, batch_norm


x = torch.tensor([[1.0]])
y = torch.tensor([[[[1.75]]]])
program = torch.export.export(Model(), (x, y))
module = copy.deepcopy(program.module())
expected = module(x.clone(), y.clone())[0]
importlib.import_module("executorch.extension.pybindings.portable_lib")
importlib.import_module("executorch.kernels.quantized")
config = xnnpack_quantizer.get_symmetric_quantization_config(is_per_channel=False, is_dynamic=False)
quantizer = xnnpack_quantizer.XNNPACKQuantizer().set_global(config)
prepared = prepare_pt2e(program.module(check_guards=False), quantizer)
state = [(it, it.clone()) for it in program.buffers()]
args, kwargs = copy.deepcopy(program.example_inputs)
with torch.no_grad():
    prepared(*args, **kwargs)
    for buffer, first in state:
        if not torch.equal(buffer, first):
            buffer.copy_(first)
program = torch.export.export(convert_pt2e(prepared), (x, y))
module = copy.deepcopy(program.module())
actual = module(x.clone(), y.clone())[0]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0.041, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
