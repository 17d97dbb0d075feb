# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# tosa-int breaks crash/exception: IndexError: index_fill_(): Expected dtype int64 for index.
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch.backends.arm.quantizer import TOSAQuantizer, get_symmetric_quantization_config
from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e


class Model(torch.nn.Module):
    def forward(self, x, i):
        return torch.index_fill(x, 0, i, 1.5)


x = torch.tensor([1.0, 0.6875])
i = torch.tensor([0])
program = torch.export.export(Model(), (x, i))
try:
    config = get_symmetric_quantization_config(is_per_channel=False)
    quantizer = TOSAQuantizer(TosaCompileSpec("TOSA-1.0+INT")).set_global(config)
    prepared = prepare_pt2e(program.module(check_guards=False), quantizer)
    prepared(x, i)
    program = torch.export.export(convert_pt2e(prepared), (x, i))
except Exception:
    assert "IndexError" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
