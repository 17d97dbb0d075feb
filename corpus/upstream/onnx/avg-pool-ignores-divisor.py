# Seen with PyTorch 2.14.1+cu130.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# onnxruntime breaks result/values: expected output 0 to have 1.5625 at element 3, found 0.78125; 4
# of 4 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import os
import torch
import torch.nn.functional as F


class Model(torch.nn.Module):
    def forward(self, x):
        return F.avg_pool2d(x, [3, 2], [], [0, 0], True, True, 3)


x = torch.tensor(
    [
        [
            [[1.0, 0.6875], [0.5625, 1.6875], [0.3125, -0.5625]],
            [[-1.125, -1.8125], [1.8125, 1.0625], [0.6875, -1.125]]
        ],
        [
            [[0.125, -1.1875], [1.875, 0.3125], [1.8125, -0.3125]],
            [[0.875, 0.3125], [1.125, 0.5625], [0.75, 1.0625]]
        ]
    ]
)
program = torch.export.export(Model(), (x,))
expected = program.module()(x)
lowered = torch.onnx.export(program, dynamo=True, verbose=False)
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
actual = lowered(x)[0]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=1.5e-05, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
