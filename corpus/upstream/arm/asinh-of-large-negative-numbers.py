# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# tosa-fp breaks result/values: expected output 0 to have -9.903487205505371 at element 0, found
# -6.931471824645996; 1 of 2 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.arm.test.runner_utils import TosaReferenceModelDispatch
from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec
from executorch.backends.arm.tosa.partitioner import TOSAPartitioner


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.asinh(x)


x = torch.tensor([-10000.0, 1.0])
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
    torch.testing.assert_close(actual, expected, rtol=0, atol=0.01, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
