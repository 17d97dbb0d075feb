# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# _fuse_conv_bn_ breaks crash/exception: ValueError: Expected get_attr node, got placeholder. If
# working with an ExportedProgram, make sure you are using .module()
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from torchao.quantization.pt2e.utils import _fuse_conv_bn_


class Model(torch.nn.Module):
    def forward(self, x, y, z, x_1, y_1, z_1):
        conv1d = torch.conv1d(y_1, x_1)
        return torch.batch_norm(conv1d, z_1, z, y, x, False, 0.1, 1e-05, False)


x = torch.tensor([1.0])
y = torch.tensor([1.75])
z = torch.tensor([1.25])
x_1 = torch.tensor([[[1.0625]]])
y_1 = torch.tensor([[[0.8125]]])
z_1 = torch.tensor([1.75])
program = torch.export.export(Model(), (x, y, z, x_1, y_1, z_1))
try:
    _fuse_conv_bn_(program.graph_module)
except Exception:
    assert "ValueError: Expected" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
