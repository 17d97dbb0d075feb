# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# xnnpack-int8 breaks result/input-mutation: expected user input 0 after the call to have 2.75 at
# element 0, found 1.0; 1 of 1 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import importlib.util
import torch
from executorch.backends.xnnpack.quantizer import xnnpack_quantizer
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e


class Model(torch.nn.Module):
    def forward(self, x, y, z):
        x.add_(y)
        return z


x = torch.tensor([1.0])
y = torch.tensor([1.75])
z = torch.tensor(1)
program = torch.export.export(Model(), (x, y, z))
expected = x.clone()
program.module()(expected, y.clone(), z.clone())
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
program = torch.export.export(convert_pt2e(prepared), (x, y, z))
actual = x.clone()
program.module()(actual, y.clone(), z.clone())
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0, equal_nan=True)
except AssertionError as error:
    print("FAULT result/input-mutation", error, sep="\n")
    sys.exit(1)
