# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# onnxruntime breaks result/shape: expected output 0 to be f32[4], found f32[1]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import os
import torch


class Model(torch.nn.Module):
    def forward(self, x, y):
        return torch.ops.aten.copy.default(x, y)


x = torch.tensor([1.0, 0.6875, 0.5625, 1.6875])
y = torch.tensor([1.75])
program = torch.export.export(Model(), (x, y))
expected = program.module()(x, y)
lowered = torch.onnx.export(program, dynamo=True, verbose=False)
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
actual = lowered(x, y)[0]
if actual.shape != expected.shape:
    print("FAULT result/shape", f"expected {expected.shape}, found {actual.shape}", sep="\n")
    sys.exit(1)
