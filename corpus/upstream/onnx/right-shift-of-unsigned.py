# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# onnxruntime breaks result/dtype: expected output 0 to be u8[2], found i8[2]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import os
import torch


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.ops.aten.__rshift__.Scalar(x, 1)


x = torch.tensor([1, 0], dtype=torch.uint8)
program = torch.export.export(Model(), (x,))
expected = program.module()(x)
lowered = torch.onnx.export(program, dynamo=True, verbose=False)
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
actual = lowered(x)[0]
if actual.dtype != expected.dtype:
    print("FAULT result/dtype", f"expected {expected.dtype}, found {actual.dtype}", sep="\n")
    sys.exit(1)
