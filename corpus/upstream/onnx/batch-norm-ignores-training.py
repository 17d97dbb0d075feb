# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# onnxruntime breaks result/values: expected output 0 to have -0.999895453453064 at element 2, found
# 1.6249918937683105; 4 of 4 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import os
import torch


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("m", torch.tensor([-1.0625, 0.1875]))

    def forward(self, x, v):
        return torch.batch_norm(x, None, None, self.m, v, True, 0.1, 1e-05, False)


x = torch.tensor([[1.0, 0.6875], [0.5625, 1.6875]])
v = torch.tensor([1.0, 2.0])
program = torch.export.export(Model(), (x, v))
expected = program.module()(x, v)
lowered = torch.onnx.export(program, dynamo=True, verbose=False)
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
actual = lowered(x, v)[0]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=1.4e-05, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
