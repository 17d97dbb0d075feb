# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# tosa-fp breaks crash/exception: RuntimeError: Must set persistent_buffer when creating a new
# buffer.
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
        self.register_buffer("cache", torch.tensor([0.3125]), persistent=False)
        self.table = torch.tensor([[[-1.6875]]])

    def forward(self, x):
        convolution = torch.convolution(
            x, self.table, self.cache, [2], [1], [1], False, [0], 1
        )
        return torch.mul(convolution, -1.75)


x = torch.tensor([[[1.0]]])
program = torch.export.export(Model(), (x,))
try:
    partitioner = TOSAPartitioner(TosaCompileSpec("TOSA-1.0+FP"))
    config = exir.EdgeCompileConfig(_check_ir_validity=False)
    edge = exir.to_edge_transform_and_lower(program, None, [partitioner], compile_config=config)
    lowered = edge.exported_program().module()
except Exception:
    assert "RuntimeError: Must set" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
