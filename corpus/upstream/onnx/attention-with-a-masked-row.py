# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# onnxruntime breaks result/values: expected output 0 to have 0.0 at element 0, found -0.6875; 2 of
# 4 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import os
import torch
import torch.nn.functional as F


class Model(torch.nn.Module):
    def forward(self, q, m):
        return F.scaled_dot_product_attention(q, q, q, m)


q = torch.tensor([[[[-1.3125, -1.0], [-0.0625, -0.1875]]]])
m = torch.tensor([[False, False], [True, True]])
program = torch.export.export(Model(), (q, m))
torch.manual_seed(0)
expected = program.module()(q, m)
lowered = torch.onnx.export(program, dynamo=True, verbose=False)
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
torch.manual_seed(0)
actual = lowered(q, m)[0]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=1.1e-05, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
