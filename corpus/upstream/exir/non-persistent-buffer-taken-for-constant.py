# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# portable breaks crash/exception: RuntimeError: Missing input spec for lifted tensor
# layers.0.cache.
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch.exir import to_edge_transform_and_lower


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = torch.nn.Module()
        self.layers.add_module("0", torch.nn.Module())
        getattr(self.layers, "0").register_buffer(
            "cache", torch.tensor([-1.9375, 0.5625, -0.875, -1.0]).as_strided([2, 2], [1, 2]),
            persistent=False
        )

    def forward(self):
        return getattr(self.layers, "0").cache


program = torch.export.export(Model(), ())
try:
    lowered = to_edge_transform_and_lower(program).to_executorch()
except Exception:
    assert "RuntimeError: Missing input spec for lifted tensor" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
