# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# tosa-fp breaks result/values: expected output 0 to have -4.079965114593506 at element 0, found
# -2.579965114593506; 1 of 1 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.arm.test.runner_utils import TosaReferenceModelDispatch
from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec
from executorch.backends.arm.tosa.partitioner import TOSAPartitioner


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.weight_13 = torch.nn.Parameter(torch.tensor([-1.625]))
        self.register_buffer("total", torch.tensor([-1.5]), persistent=False)
        self.register_buffer("cache", torch.tensor([0.3125]), persistent=False)
        self.register_buffer("total_16", torch.tensor([0.1875]), persistent=False)

    def forward(self, x):
        getitem, _, _ = torch.ops.aten._native_batch_norm_legit_no_training.default(
            x, self.weight_13, self.total, self.cache, self.total_16, 0.1, 1e-05
        )
        return getitem


x = torch.tensor([[[1.0]]])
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
    torch.testing.assert_close(actual, expected, rtol=0, atol=0.0086, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
