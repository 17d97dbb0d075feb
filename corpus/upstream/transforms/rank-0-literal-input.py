# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# Rank0ToRank1Pass breaks crash/exception: AttributeError: 'bool' object has no attribute 'shape'
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch import exir
from executorch.backends.transforms.rank_0_to_rank_1 import Rank0ToRank1Pass


class Model(torch.nn.Module):
    def forward(self, option):
        return True


program = torch.export.export(Model(), (True,))
edge = exir.to_edge(program)
program = edge.exported_program()
try:
    program = edge.transform([Rank0ToRank1Pass()]).exported_program()
except Exception:
    assert "AttributeError" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
