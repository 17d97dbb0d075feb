# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# onnxruntime breaks result/values: expected output 0 to have 5.0 at element 0, found 4.0; 2 of 2
# elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import os
import torch


class Model(torch.nn.Module):
    def forward(self, x, v):
        i = torch.ops.aten.arange.default(2)
        return torch.index_put(x, [i], v, True)


x = torch.tensor([1.0, 0.6875])
v = torch.tensor([4.0, 8.0])
program = torch.export.export(Model(), (x, v))
expected = program.module()(x, v)
lowered = torch.onnx.export(program, dynamo=True, verbose=False)
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
actual = lowered(x, v)[0]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0.00011, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
