# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# tosa-int breaks result/values: expected output 0 to have 0.0 at element 13, found
# -1.868204951286316; 7 of 16 elements differ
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
    def __init__(self):
        super().__init__()
        self.table = torch.tensor(
            [
                [[[-1.6875, -0.5], [-1.75, 0.5625]], [[1.5625, -1.8125], [1.4375, 2.0]]],
                [[[0.8125, 1.6875], [2.0, 1.25]], [[-1.8125, -1.875], [1.8125, -1.875]]]
            ]
        )

    def forward(self, x):
        slice_scatter = torch.slice_scatter(x, self.table, 2)
        return torch.relu(slice_scatter)


x = torch.tensor(
    [
        [[[1.0, 0.6875], [0.5625, 1.6875]], [[0.3125, -0.5625], [-1.125, -1.8125]]],
        [[[1.8125, 1.0625], [0.6875, -1.125]], [[0.125, -1.1875], [1.875, 0.3125]]]
    ]
)
program = torch.export.export(Model(), (x,))
config = get_symmetric_quantization_config(is_per_channel=False)
quantizer = TOSAQuantizer(TosaCompileSpec("TOSA-1.0+INT")).set_global(config)
prepared = prepare_pt2e(program.module(check_guards=False), quantizer)
prepared(x)
program = torch.export.export(convert_pt2e(prepared), (x,))
expected = program.module()(x)
partitioner = TOSAPartitioner(TosaCompileSpec("TOSA-1.0+INT"))
config = exir.EdgeCompileConfig(_check_ir_validity=False)
edge = exir.to_edge_transform_and_lower(program, None, [partitioner], compile_config=config)
lowered = edge.exported_program().module()
with TosaReferenceModelDispatch() as mode:
    mode.ran_tosa_dispatch = True
    actual = lowered(x)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0.097, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
