# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# onnxruntime breaks result/values: expected output 0 to have 0.10546875 at element 5, found
# -1.33203125; 10 of 20 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import os
import torch


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.x = torch.nn.Parameter(
            torch.tensor(
                [[[1.0, 0.6875], [0.5625, 1.6875]], [[0.3125, -0.5625], [-1.125, -1.8125]]]
            ),
            requires_grad=False
        )
        self.w = torch.nn.Parameter(
            torch.tensor([[[-1.8125, 0.5]], [[-1.8125, 0.6875]]]), requires_grad=False
        )
        self.b = torch.nn.Parameter(torch.tensor([-0.3125, 1.125]), requires_grad=False)

    def forward(self):
        return torch.conv_transpose1d(self.x, self.w, self.b, [2], [0], [1], 2)


program = torch.export.export(Model(), ())
expected = program.module()()
lowered = torch.onnx.export(program, dynamo=True, verbose=False)
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
actual = lowered()[0]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=4.4e-05, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
