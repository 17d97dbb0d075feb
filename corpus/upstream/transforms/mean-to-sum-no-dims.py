# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# MeanToSumDiv breaks crash/exception: TypeError: 'NoneType' object is not iterable
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch import exir
from executorch.backends.transforms.mean_to_sum_div import MeanToSumDiv


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.mean(x, None)


x = torch.tensor([1.0])
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()
try:
    program = edge.transform([MeanToSumDiv()]).exported_program()
except Exception:
    assert "TypeError" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
