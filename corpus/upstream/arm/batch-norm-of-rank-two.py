# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# tosa-fp breaks crash/exception: RuntimeError: Expected 4-dimensional input for 4-dimensional
# weight [1, 1, 1, 1], but got 2-dimensional input of size [1, 1] instead
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch import exir
from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec
from executorch.backends.arm.tosa.partitioner import TOSAPartitioner


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.bias_10 = torch.nn.Parameter(torch.tensor([1.5]))
        self.register_buffer("total", torch.tensor([-1.5]))
        self.register_buffer("cache", torch.tensor([0.3125]), persistent=False)
        self.table_11 = torch.tensor([-1.3125])

    def forward(self, x):
        getitem, _, _ = torch.ops.aten._native_batch_norm_legit_no_training.default(
            x, self.bias_10, self.table_11, self.total, self.cache, 0.1, 1e-05
        )
        return getitem


x = torch.tensor([[1.0]])
program = torch.export.export(Model(), (x,))
try:
    partitioner = TOSAPartitioner(TosaCompileSpec("TOSA-1.0+FP"))
    config = exir.EdgeCompileConfig(_check_ir_validity=False)
    edge = exir.to_edge_transform_and_lower(program, None, [partitioner], compile_config=config)
    lowered = edge.exported_program().module()
except Exception:
    assert "RuntimeError: Expected" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
