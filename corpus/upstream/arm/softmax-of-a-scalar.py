# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# tosa-fp breaks crash/exception: RuntimeError: Unknown operator <EdgeOpOverload:
# aten.amax.default>: schema = aten::amax(Tensor self, int[1] dim=[], bool keepdim=False) -> [...]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch import exir
from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec
from executorch.backends.arm.tosa.partitioner import TOSAPartitioner


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.softmax(x, -1)


x = torch.tensor(1.0)
program = torch.export.export(Model(), (x,))
try:
    partitioner = TOSAPartitioner(TosaCompileSpec("TOSA-1.0+FP"))
    config = exir.EdgeCompileConfig(_check_ir_validity=False)
    edge = exir.to_edge_transform_and_lower(program, None, [partitioner], compile_config=config)
    lowered = edge.exported_program().module()
except Exception:
    assert "RuntimeError: Unknown operator" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
