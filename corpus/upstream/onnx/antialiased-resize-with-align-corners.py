# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# onnxruntime breaks result/values: expected output 0 to have 0.859375 at element 0, found
# 0.8958333730697632; 1 of 2 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import os
import torch


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.ops.aten._upsample_bilinear2d_aa.vec(x, [1, 2], True, None)


x = torch.tensor([[[[1.0, 0.6875, 0.5625, 1.6875]]]])
program = torch.export.export(Model(), (x,))
expected = program.module()(x)
lowered = torch.onnx.export(program, dynamo=True, verbose=False)
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
actual = lowered(x)[0]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=2.1e-05, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
