# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# onnxruntime breaks result/values: expected output 0 to have 1.38671875 at element 0, found nan; 2
# of 4 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import os
import torch


class Model(torch.nn.Module):
    def forward(self, b, x):
        return torch.baddbmm(b, x, x, beta=0)


b = torch.tensor([torch.nan, 1.0])
x = torch.tensor([[[1.0, 0.6875], [0.5625, 1.6875]]])
program = torch.export.export(Model(), (b, x))
expected = program.module()(b, x)
lowered = torch.onnx.export(program, dynamo=True, verbose=False)
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
actual = lowered(b, x)[0]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=2.7e-05, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
