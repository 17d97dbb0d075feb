# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# onnxruntime breaks crash/exception: AssertionError: aot_autograd expected to have an entirely
# functional graph, but found %copy_to : [num_users=0] = [...]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback


class Model(torch.nn.Module):
    def forward(self, x, y):
        return torch.diagonal_scatter(x, y)


x = torch.tensor(
    [
        [1.0, 0.6875, 0.5625, 1.6875], [0.3125, -0.5625, -1.125, -1.8125],
        [1.8125, 1.0625, 0.6875, -1.125]
    ]
)
y = torch.tensor([1.75, -1.75, 2.0])
program = torch.export.export(Model(), (x, y))
try:
    lowered = torch.onnx.export(program, dynamo=True, verbose=False)
except Exception:
    assert "AssertionError" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
