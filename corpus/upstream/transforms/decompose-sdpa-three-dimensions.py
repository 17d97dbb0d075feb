# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeScaledDotProductAttention breaks crash/exception: ValueError: SDPA head mismatch requires
# enable_gqa=True: Hq=1, Hk=2
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import torch.nn.functional as F
import traceback
from executorch.backends.transforms.decompose_sdpa import DecomposeScaledDotProductAttention


class Model(torch.nn.Module):
    def forward(self, x, y, z):
        return F.scaled_dot_product_attention(z, x, y)


x = torch.tensor([[[1.0, 0.6875], [0.5625, 1.6875]], [[0.3125, -0.5625], [-1.125, -1.8125]]])
y = torch.tensor([[[1.75, -1.75], [2.0, 0.25]], [[-0.125, -1.625], [0.3125, 0.75]]])
z = torch.tensor([[[1.25, 2.0]], [[-0.9375, 1.375]]])
program = torch.export.export(Model(), (x, y, z))
try:
    DecomposeScaledDotProductAttention()(program.graph_module)
except Exception:
    assert "ValueError: SDPA head mismatch requires" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
