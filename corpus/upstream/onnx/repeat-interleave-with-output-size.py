# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# onnxruntime breaks crash/exception: TypeError: aten_repeat_interleave_Tensor() got an unexpected
# keyword argument 'output_size'
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.repeat_interleave(x, output_size=3)


x = torch.tensor([2, 0, 1])
program = torch.export.export(Model(), (x,))
try:
    lowered = torch.onnx.export(program, dynamo=True, verbose=False)
except Exception:
    assert "TypeError" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
