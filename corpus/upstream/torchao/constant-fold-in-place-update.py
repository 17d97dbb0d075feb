# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# tosa-int breaks result/state: expected 'total' after the call to be there, found it gone
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import torch
from executorch.backends.arm.quantizer import TOSAQuantizer, get_symmetric_quantization_config
from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.block = torch.nn.Module()
        self.block.register_buffer("total", torch.tensor([1.625]))
        self.register_buffer("total", torch.tensor([-1.5]), persistent=False)

    def forward(self):
        return self.total.add_(self.block.total)


program = torch.export.export(Model(), ())
module = copy.deepcopy(program.module())
module()
expected = dict(module.named_buffers()).get("total", torch.empty(0))
config = get_symmetric_quantization_config(is_per_channel=False)
quantizer = TOSAQuantizer(TosaCompileSpec("TOSA-1.0+INT")).set_global(config)
prepared = prepare_pt2e(program.module(check_guards=False), quantizer)
state = [(it, it.clone()) for it in program.buffers()]
args, kwargs = copy.deepcopy(program.example_inputs)
with torch.no_grad():
    prepared(*args, **kwargs)
    for buffer, first in state:
        if not torch.equal(buffer, first):
            buffer.copy_(first)
program = torch.export.export(convert_pt2e(prepared), ())
module = copy.deepcopy(program.module())
module()
actual = dict(module.named_buffers()).get("total", torch.empty(0))
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0, equal_nan=True, check_dtype=False)
except AssertionError as error:
    print("FAULT result/state", error, sep="\n")
    sys.exit(1)
