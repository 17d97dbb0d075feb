# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# ChannelsLastTaggedReshapePass breaks crash/exception: AssertionError: Attempting to convert non-
# NHWC compatible node to NHWC
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import torch.nn.functional as F
import traceback
from executorch import exir
from executorch.exir.passes.memory_format_ops_pass import DimOrderOpsRevertPass
from executorch.backends.transforms.remove_getitem_op import RemoveGetItemPass
from executorch.backends.xnnpack._passes.conv1d_unsqueeze_pass import Conv1dUnsqueezePass
from executorch.backends.xnnpack._passes.channels_last_tagged_reshape_pass import ChannelsLastTaggedReshapePass


class Model(torch.nn.Module):
    def forward(self, x):
        return F.avg_pool2d(x, [1, 1])


x = torch.tensor([[[1.0]]])
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()
program = edge.transform([DimOrderOpsRevertPass()]).exported_program()
RemoveGetItemPass()(program.graph_module)
Conv1dUnsqueezePass(program)(program.graph_module)
try:
    ChannelsLastTaggedReshapePass(program)(program.graph_module)
except Exception:
    assert "AssertionError: Attempting to convert" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
