# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# FuseViewCopyTransform breaks crash/exception: RuntimeError: Argument 'mul' of Node
# 'aten_view_copy_default' was used before it has been defined! Please check that Nodes in the [...]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch import exir
from executorch.backends.transforms.fuse_view_copy import FuseViewCopyTransform


class Model(torch.nn.Module):
    def forward(self, x):
        view = x.view([-1, 3])
        sym_size = x.size(0)
        mul = sym_size * 3
        return view.view([mul, 1, 3])


x = torch.linspace(0.5, 2, 36).reshape([4, 3, 3])
program = torch.export.export(Model(), (x,), dynamic_shapes={"x": {0: torch.export.Dim.AUTO(min=2, max=8)}})
edge = exir.to_edge(program)
program = edge.exported_program()
try:
    program = edge.transform([FuseViewCopyTransform()]).exported_program()
except Exception:
    assert "RuntimeError: Argument" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
