# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# tosa-fp breaks result/values: expected output 0 to have -0.25 at element 9, found 3.75; 6 of 12
# elements differ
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
        self.a_b = Scope()

    def forward(self, x):
        upsample_bicubic2d_1 = self.a_b(aten.upsample_bicubic2d.vec, x, [2, 1], True, None)
        add = self.a_b(aten.add.Tensor, 2, upsample_bicubic2d_1, alpha=2)
        return (add,)


x = torch.tensor(
    [
        [[[1.5, -0.375], [0.1875, 0.8125]], [[1.875, -1.3125], [-1.3125, 0.1875]]],
        [[[-1.5625, 0.4375], [-0.8125, -1.1875]], [[-1.4375, 0.8125], [1.1875, -0.4375]]],
        [[[1.3125, 0.875], [-1.125, 1.25]], [[0.875, -1.625], [0.6875, -1.1875]]]
    ]
).clone(memory_format=torch.channels_last)
program = torch.export.export(Model(), (x,))
expected = program.module()(x)[0]
partitioner = TOSAPartitioner(TosaCompileSpec("TOSA-1.0+FP"))
config = exir.EdgeCompileConfig(_check_ir_validity=False)
edge = exir.to_edge_transform_and_lower(program, None, [partitioner], compile_config=config)
lowered = edge.exported_program().module()
with TosaReferenceModelDispatch() as mode:
    mode.ran_tosa_dispatch = True
    actual = lowered(x)[0]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0.015, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
