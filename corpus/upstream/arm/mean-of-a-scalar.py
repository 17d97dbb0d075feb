# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeMeanDimPass breaks crash/exception: ZeroDivisionError: integer modulo by zero
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch import exir
from executorch.backends.arm.tosa.specification import TosaSpecification
from executorch.backends.arm._passes.decompose_meandim_pass import DecomposeMeanDimPass


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.mean(x, [0])


x = torch.tensor(1.0)
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()
try:
    program = edge.transform(
        [
            DecomposeMeanDimPass(
                graph_module=program.graph_module,
                tosa_spec=TosaSpecification.create_from_string("TOSA-1.0+FP+INT"),
            )
        ]
    ).exported_program()
except Exception:
    assert "ZeroDivisionError: integer modulo by" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
