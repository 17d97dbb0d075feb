# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# xnnpack-int8 breaks crash/exception: ValueError: Expected get_attr node, got placeholder. If
# working with an ExportedProgram, make sure you are using .module()
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import importlib.util
import torch
import traceback
from executorch.backends.xnnpack.quantizer import xnnpack_quantizer
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e


class Model(torch.nn.Module):
    def forward(self, x, y, z, x_1, y_1, z_1):
        conv1d = torch.conv1d(y_1, x_1)
        return torch.batch_norm(conv1d, z_1, z, y, x, False, 0.1, 1e-05, False)


x = torch.tensor([1.0])
y = torch.tensor([1.75])
z = torch.tensor([1.25])
x_1 = torch.tensor([[[1.0625]]])
y_1 = torch.tensor([[[0.8125]]])
z_1 = torch.tensor([1.75])
program = torch.export.export(Model(), (x, y, z, x_1, y_1, z_1))
try:
    importlib.import_module("executorch.extension.pybindings.portable_lib")
    importlib.import_module("executorch.kernels.quantized")
    config = xnnpack_quantizer.get_symmetric_quantization_config(is_per_channel=False, is_dynamic=False)
    quantizer = xnnpack_quantizer.XNNPACKQuantizer().set_global(config)
    prepared = prepare_pt2e(program.module(check_guards=False), quantizer)
    prepared(x, y, z, x_1, y_1, z_1)
    program = torch.export.export(convert_pt2e(prepared), (x, y, z, x_1, y_1, z_1))
except Exception:
    assert "ValueError: Expected" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
