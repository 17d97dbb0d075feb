# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# xnnpack-int8 breaks crash/exception: KeyError: "attribute 'total_15' already exists"
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import importlib.util
import torch
import torch.nn.functional as F
import traceback
from executorch.backends.xnnpack.quantizer import xnnpack_quantizer
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.weight_18 = torch.nn.Parameter(torch.tensor([1.5625]))
        self.weight_19 = torch.nn.Parameter(torch.tensor([0.6875]))
        self.register_buffer("total_15", torch.tensor([[0.0625]]))
        self.register_buffer("cache", torch.tensor([0.3125]))
        self.register_buffer("total_21", torch.tensor([1.1875]))

    def forward(self, x):
        linear = F.linear(x, self.total_15)
        return torch.batch_norm(
            linear, self.weight_18, self.weight_19, self.cache, self.total_21, False, 0.1, 1e-05,
            False
        )


x = torch.tensor([[1.0]])
program = torch.export.export(Model(), (x,))
try:
    importlib.import_module("executorch.extension.pybindings.portable_lib")
    importlib.import_module("executorch.kernels.quantized")
    config = xnnpack_quantizer.get_symmetric_quantization_config(is_per_channel=False, is_dynamic=False)
    quantizer = xnnpack_quantizer.XNNPACKQuantizer().set_global(config)
    prepared = prepare_pt2e(program.module(check_guards=False), quantizer)
    prepared(x)
    program = torch.export.export(convert_pt2e(prepared), (x,))
except Exception:
    assert "KeyError" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
