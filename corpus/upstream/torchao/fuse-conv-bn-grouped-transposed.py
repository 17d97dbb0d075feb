# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# xnnpack-int8 breaks crash/exception: RuntimeError: The size of tensor a (2) must match the size of
# tensor b (4) at non-singleton dimension 1
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import importlib.util
import torch
import traceback
from executorch.backends.xnnpack.quantizer import xnnpack_quantizer
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.weight = torch.nn.Parameter(
            torch.linspace(0.5, 2, 32).reshape([2, 2, 2, 2, 2])
        )
        self.bias = torch.nn.Parameter(torch.tensor([0.125, -0.375, 0.6875, -1.8125]))
        self.bias_15 = torch.nn.Parameter(torch.tensor([-1.4375, -0.4375, 1.8125, -0.875]))
        self.bias_16 = torch.nn.Parameter(
            torch.tensor([-0.4375, -1.0, 0.3125, -2.0]), requires_grad=False
        )
        self.bias_17 = torch.nn.Parameter(torch.tensor([1.0, 1.5, 0.5, 0.5]), requires_grad=False)

    def forward(self, x):
        conv_transpose3d = torch.conv_transpose3d(
            x, self.weight, None, [1, 1, 1], [1, 1, 1], [0, 0, 0], 2
        )
        getitem, _, _ = torch.ops.aten._native_batch_norm_legit_no_training.default(
            conv_transpose3d, self.bias, self.bias_15, self.bias_16, self.bias_17, 0.1, 1e-05
        )
        return getitem


x = torch.linspace(0.5, 2, 32).reshape([2, 2, 2, 2, 2])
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
    assert "RuntimeError: The size of tensor a" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
