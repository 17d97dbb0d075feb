# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# ConvertToClampPass breaks crash/exception: IndexError: tuple index out of range
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch import exir
from executorch.backends.arm._passes.convert_to_clamp_pass import ConvertToClampPass


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.ops.aten.hardtanh.default(x)


x = torch.tensor([1], dtype=torch.int16)
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()
try:
    program = edge.transform([ConvertToClampPass()]).exported_program()
except Exception:
    assert "IndexError: tuple index out of" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
