# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# tosa-fp breaks result/values: expected output 0 to have -0.875 at element 3, found 0.5625; 6 of 16
# elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.arm.test.runner_utils import TosaReferenceModelDispatch
from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec
from executorch.backends.arm.tosa.partitioner import TOSAPartitioner


class Model(torch.nn.Module):
    def forward(self, x, y):
        max_pool1d = torch.max_pool1d(x, [2], [2], [0], [2], True)
        return torch.add(max_pool1d, y)


x = torch.tensor(
    [
        [
            [1.0, 0.6875, 0.5625, 1.6875], [0.3125, -0.5625, -1.125, -1.8125],
            [1.8125, 1.0625, 0.6875, -1.125], [0.125, -1.1875, 1.875, 0.3125]
        ],
        [
            [1.8125, -0.3125, 0.875, 0.3125], [1.125, 0.5625, 0.75, 1.0625],
            [-0.25, 1.1875, -0.5, 1.625], [-1.0, -2.0, 1.375, -0.375]
        ]
    ]
)
y = torch.tensor(
    [
        [[1.75, -1.75], [2.0, 0.25], [-0.125, -1.625], [0.3125, 0.75]],
        [[1.6875, -0.0625], [0.9375, -1.75], [1.8125, 0.375], [-1.3125, -1.0625]]
    ]
)
program = torch.export.export(Model(), (x, y))
expected = program.module()(x, y)
partitioner = TOSAPartitioner(TosaCompileSpec("TOSA-1.0+FP"))
config = exir.EdgeCompileConfig(_check_ir_validity=False)
edge = exir.to_edge_transform_and_lower(program, None, [partitioner], compile_config=config)
lowered = edge.exported_program().module()
with TosaReferenceModelDispatch() as mode:
    mode.ran_tosa_dispatch = True
    actual = lowered(x, y)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0.0047, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
