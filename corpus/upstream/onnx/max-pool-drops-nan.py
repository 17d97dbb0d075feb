# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# onnxruntime breaks result/values: expected output 0 to have nan at element 0, found 1.0; 1 of 1
# elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import os
import torch


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.max_pool2d(x, [1, 2])


x = torch.tensor([[[[torch.nan, 1.0]]]])
program = torch.export.export(Model(), (x,))
expected = program.module()(x)
lowered = torch.onnx.export(program, dynamo=True, verbose=False)
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
actual = lowered(x)[0]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
