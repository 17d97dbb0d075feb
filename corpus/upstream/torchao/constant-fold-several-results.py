# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# tosa-int breaks result/values: expected output 0 of a second call to have 1.0 at element 0, found
# -1.5; 1 of 1 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import torch
import torch.nn.functional as F
from executorch.backends.arm.quantizer import TOSAQuantizer, get_symmetric_quantization_config
from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("total", torch.tensor([[[-1.5]]]))

    def forward(self, x):
        getitem_1, getitem = F.max_pool2d_with_indices(
            self.total, [1, 3], [1, 1], [0, 1]
        )
        self.total.copy_(x)
        return getitem_1


x = torch.tensor([[[1.0]]])
program = torch.export.export(Model(), (x,))
module = copy.deepcopy(program.module())
module(x.clone())
expected = module(x.clone())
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
program = torch.export.export(convert_pt2e(prepared), (x,))
module = copy.deepcopy(program.module())
module(x.clone())
actual = module(x.clone())
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0.0093, equal_nan=True, check_dtype=False)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
