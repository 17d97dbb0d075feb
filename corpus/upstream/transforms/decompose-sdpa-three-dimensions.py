# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# tosa-int breaks crash/exception: ValueError: SDPA head mismatch requires enable_gqa=True: Hq=1,
# Hk=2
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import torch.nn.functional as F
import traceback
from executorch.backends.arm.quantizer import TOSAQuantizer, get_symmetric_quantization_config
from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e


class Model(torch.nn.Module):
    def forward(self, x, y):
        return F.scaled_dot_product_attention(x, y, y)


x = torch.tensor([[[1.0, 0.6875]]])
y = torch.tensor([[[1.75, -1.75], [2.0, 0.25]]])
program = torch.export.export(Model(), (x, y))
try:
    config = get_symmetric_quantization_config(is_per_channel=False)
    quantizer = TOSAQuantizer(TosaCompileSpec("TOSA-1.0+INT")).set_global(config)
    prepared = prepare_pt2e(program.module(check_guards=False), quantizer)
    prepared(x, y)
    program = torch.export.export(convert_pt2e(prepared), (x, y))
except Exception:
    assert "ValueError: SDPA head mismatch requires" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
