# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# tosa-int breaks result/values: expected output 0 to have -0.6908389925956726 at element 5, found
# -1.5286649465560913; 3 of 8 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.arm.quantizer import TOSAQuantizer, get_symmetric_quantization_config
from executorch.backends.arm.test.runner_utils import TosaReferenceModelDispatch
from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec
from executorch.backends.arm.tosa.partitioner import TOSAPartitioner
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e


class Model(torch.nn.Module):
    def forward(self, x, y):
        neg = torch.neg(x)
        return torch.cat([y, neg])


x = torch.tensor([[1.0, 0.6875], [0.5625, 1.6875]])
y = torch.tensor([[1.75, -1.75], [2.0, 0.25]])
program = torch.export.export(Model(), (x, y))
config = get_symmetric_quantization_config(is_per_channel=False)
quantizer = TOSAQuantizer(TosaCompileSpec("TOSA-1.0+INT")).set_global(config)
prepared = prepare_pt2e(program.module(check_guards=False), quantizer)
prepared(x, y)
program = torch.export.export(convert_pt2e(prepared), (x, y))
expected = program.module()(x, y)
partitioner = TOSAPartitioner(TosaCompileSpec("TOSA-1.0+INT"))
config = exir.EdgeCompileConfig(_check_ir_validity=False)
edge = exir.to_edge_transform_and_lower(program, None, [partitioner], compile_config=config)
lowered = edge.exported_program().module()
with TosaReferenceModelDispatch() as mode:
    mode.ran_tosa_dispatch = True
    actual = lowered(x, y)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0.094, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
