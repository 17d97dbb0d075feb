# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# _fuse_conv_bn_ breaks crash/exception: RuntimeError: The size of tensor a (2) must match the size
# of tensor b (4) at non-singleton dimension 1
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from torchao.quantization.pt2e.utils import _fuse_conv_bn_


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.weight = torch.nn.Parameter(
            torch.tensor(
                [
                    [
                        [[[0.0625, 0.6875], [0.1875, 0.125]], [[-1.375, -0.0625], [0.25, 1.5625]]],
                        [
                            [[1.125, -1.5625], [0.5625, 0.1875]],
                            [[-0.3125, 0.375], [-0.4375, 0.125]],
                        ],
                    ],
                    [
                        [[[-0.5625, -1.625], [-1.0625, -1.4375]], [[0.5, -0.75], [1.625, 0.5]]],
                        [[[-1.3125, -2.0], [0.8125, 0.1875]], [[-0.375, -1.8125], [-0.125, 1.625]]],
                    ],
                ]
            )
        )
        self.bias = torch.nn.Parameter(torch.tensor([0.125, -0.375, 0.6875, -1.8125]))
        self.bias_15 = torch.nn.Parameter(torch.tensor([-1.4375, -0.4375, 1.8125, -0.875]))
        self.bias_16 = torch.nn.Parameter(
            torch.tensor([-0.4375, -1.0, 0.3125, -2.0]), requires_grad=False
        )
        self.bias_17 = torch.nn.Parameter(torch.tensor([1.0, 1.5, 0.5, 0.5]), requires_grad=False)

    def forward(self, x):
        conv_transpose3d = torch.conv_transpose3d(
            x, self.weight, None, [1, 1, 1], [1, 1, 1], [0, 0, 0], 2
        )
        getitem, _, _ = torch.ops.aten._native_batch_norm_legit_no_training.default(
            conv_transpose3d, self.bias, self.bias_15, self.bias_16, self.bias_17, 0.1, 1e-05
        )
        return getitem


x = torch.tensor(
    [
        [
            [[[1.0, 0.6875], [0.5625, 1.6875]], [[0.3125, -0.5625], [-1.125, -1.8125]]],
            [[[1.8125, 1.0625], [0.6875, -1.125]], [[0.125, -1.1875], [1.875, 0.3125]]],
        ],
        [
            [[[1.8125, -0.3125], [0.875, 0.3125]], [[1.125, 0.5625], [0.75, 1.0625]]],
            [[[-0.25, 1.1875], [-0.5, 1.625]], [[-1.0, -2.0], [1.375, -0.375]]],
        ],
    ]
)
program = torch.export.export(Model(), (x,))
try:
    module = program.module(check_guards=False)
    _fuse_conv_bn_(module)
    program = torch.export.export(module, (x,))
except Exception:
    assert "RuntimeError: The size of tensor a" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
