# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# xnnpack-int8 breaks result/values: expected output 0 of a second call to have 6.512844562530518 at
# element 0, found 2.851670026779175; 1 of 1 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import importlib.util
import torch
import torch.nn.functional as F
from executorch.backends.xnnpack.quantizer import xnnpack_quantizer
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.lifted_tensor_1 = torch.nn.Parameter(torch.tensor([[1.9375]]))
        self.register_buffer("cache", torch.tensor([0.3125]))
        self.register_buffer("cache_11", torch.tensor([1.1875]), persistent=False)
        self.register_buffer("cache_12", torch.tensor([-0.375]))
        self.register_buffer("cache_13", torch.tensor([0.5]), persistent=False)

    def forward(self, x, y):
        linear = F.linear(y, self.lifted_tensor_1)
        batch_norm = torch.batch_norm(
            linear, self.cache, self.cache_11, self.cache_12, self.cache_13, False, 0.1, 1e-05,
            False
        )
        self.cache.copy_(x)
        return batch_norm


x = torch.tensor([1.0])
y = torch.tensor([[1.75]])
program = torch.export.export(Model(), (x, y))
module = copy.deepcopy(program.module())
module(x.clone(), y.clone())
expected = module(x.clone(), y.clone())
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
module(x.clone(), y.clone())
actual = module(x.clone(), y.clone())
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0.045, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
