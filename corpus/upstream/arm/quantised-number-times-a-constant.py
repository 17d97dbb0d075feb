# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# tosa-int breaks crash/exception: AttributeError: 'Parameter' object has no attribute 'to_tensor'
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch.backends.arm.quantizer import TOSAQuantizer, get_symmetric_quantization_config
from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.b = torch.nn.Parameter(torch.tensor([-0.3125, 1.125]), requires_grad=False)
        self.w = torch.nn.Parameter(
            torch.tensor([[-1.8125, 0.5], [-1.8125, 0.6875]]), requires_grad=False
        )

    def forward(self, x):
        return torch.addmm(self.b, x, self.w)


x = torch.tensor([[1.0, 0.6875], [0.5625, 1.6875]])
program = torch.export.export(Model(), (x,))
try:
    config = get_symmetric_quantization_config(is_per_channel=False)
    quantizer = TOSAQuantizer(TosaCompileSpec("TOSA-1.0+INT")).set_global(config)
    prepared = prepare_pt2e(program.module(check_guards=False), quantizer)
    prepared(x)
    program = torch.export.export(convert_pt2e(prepared), (x,))
except Exception:
    assert "AttributeError" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
