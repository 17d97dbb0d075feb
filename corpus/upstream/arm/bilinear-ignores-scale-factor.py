# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# tosa-fp breaks result/values: expected output 0 to have 0.04017847776412964 at element 49, found
# -0.21875; 48 of 72 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.arm.test.runner_utils import TosaReferenceModelDispatch
from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec
from executorch.backends.arm.tosa.partitioner import TOSAPartitioner


aten = torch.ops.aten


class Scope(torch.nn.Module):
    """Calls an operator, so that export records this submodule in its nn_module_stack."""

    def forward(self, function, /, *args, **kwargs):
        return function(*args, **kwargs)


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.block = Scope()

    def forward(self, x):
        return self.block(aten.upsample_bilinear2d.vec, x, None, False, [3.0, 1.75])


x = torch.tensor(
    [
        [[[1.0, 0.6875], [0.5625, 1.6875]], [[0.3125, -0.5625], [-1.125, -1.8125]]],
        [[[1.8125, 1.0625], [0.6875, -1.125]], [[0.125, -1.1875], [1.875, 0.3125]]]
    ]
)
program = torch.export.export(Model(), (x,))
expected = program.module()(x)
partitioner = TOSAPartitioner(TosaCompileSpec("TOSA-1.0+FP"))
config = exir.EdgeCompileConfig(_check_ir_validity=False)
edge = exir.to_edge_transform_and_lower(program, None, [partitioner], compile_config=config)
lowered = edge.exported_program().module()
with TosaReferenceModelDispatch() as mode:
    mode.ran_tosa_dispatch = True
    actual = lowered(x)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0.0043, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
