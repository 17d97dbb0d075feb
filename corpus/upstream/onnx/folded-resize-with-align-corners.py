# Seen with PyTorch 2.14.1+cu130.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# onnxruntime breaks result/values: expected output 0 to have 1.875 at element 44, found
# 1.649999976158142; 32 of 48 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import os
import torch


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self._to_copy_1 = torch.tensor(
            [
                [[[1.3125, 1.5625], [1.125, 0.75]], [[-0.0625, -1.25], [-0.9375, -1.1875]]],
                [[[-0.0625, 0.5625], [-0.6875, 1.0]], [[0.75, 0.4375], [1.875, 0.5625]]]
            ]
        )

    def forward(self):
        return torch.ops.aten.upsample_bilinear2d.vec(self._to_copy_1, None, True, [1.75, 2.0])


program = torch.export.export(Model(), ())
expected = program.module()()
lowered = torch.onnx.export(program, dynamo=True, verbose=False)
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
actual = lowered()[0]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=2.1e-05, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
