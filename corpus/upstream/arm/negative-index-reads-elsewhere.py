# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# tosa-fp breaks result/values: expected output 0 to have 1.6875 at element 0, found 0.6875; 1 of 1
# elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.arm.test.runner_utils import TosaReferenceModelDispatch
from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec
from executorch.backends.arm.tosa.partitioner import TOSAPartitioner


class Model(torch.nn.Module):
    def forward(self, x, i, j):
        return torch.ops.aten.index.Tensor(x, [i, j])


x = torch.tensor([[1.0, 0.6875], [0.5625, 1.6875]])
i = torch.tensor([1], dtype=torch.int32)
j = torch.tensor([-1], dtype=torch.int32)
program = torch.export.export(Model(), (x, i, j))
expected = program.module()(x, i, j)
partitioner = TOSAPartitioner(TosaCompileSpec("TOSA-1.0+FP"))
config = exir.EdgeCompileConfig(_check_ir_validity=False)
edge = exir.to_edge_transform_and_lower(program, None, [partitioner], compile_config=config)
lowered = edge.exported_program().module()
with TosaReferenceModelDispatch() as mode:
    mode.ran_tosa_dispatch = True
    actual = lowered(x, i, j)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
