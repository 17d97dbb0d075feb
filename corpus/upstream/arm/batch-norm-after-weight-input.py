# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# tosa-fp breaks crash/exception: TypeError: new(): data must be a sequence (got NoneType)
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
        self.register_buffer("total", torch.tensor([-1.5]))
        self.register_buffer("total_9", torch.tensor([1.0]))

    def forward(self, x, y, z, x_1):
        convolution = torch.convolution(
            x_1, y, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1
        )
        getitem, _, _ = torch.ops.aten._native_batch_norm_legit_no_training.default(
            convolution, x, z, self.total, self.total_9, 0.1, 1e-05
        )
        return getitem


x = torch.tensor([1.0])
y = torch.tensor([[[[1.75]]]])
z = torch.tensor([1.25])
x_1 = torch.tensor([[[[1.0625]]]])
program = torch.export.export(Model(), (x, y, z, x_1))
try:
    partitioner = TOSAPartitioner(TosaCompileSpec("TOSA-1.0+FP"))
    config = exir.EdgeCompileConfig(_check_ir_validity=False)
    edge = exir.to_edge_transform_and_lower(program, None, [partitioner], compile_config=config)
    lowered = edge.exported_program().module()
except Exception:
    assert "TypeError" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
