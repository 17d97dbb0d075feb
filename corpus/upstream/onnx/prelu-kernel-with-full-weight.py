# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# onnxruntime breaks result/fails-to-run: on the runtime: Fail: [ONNXRuntimeError] : 1 : FAIL : Non-
# zero status code returned while running PRelu node. Name:'node__prelu_kernel' Status [...]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import multiprocessing
import os
import torch


class Model(torch.nn.Module):
    def forward(self, x, y):
        return torch.ops.aten._prelu_kernel.default(x, y)


x = torch.tensor([[1.0, 0.5, 0.5, 1.5], [0.5, -0.5, -1.0, -2.0], [2.0, 1.0, 0.5, -1.0]])
y = torch.tensor([[2.0, -2.0, 2.0, 0.5], [-0.0, -1.5, 0.5, 1.0], [1.5, -0.0, 1.0, -2.0]])
program = torch.export.export(Model(), (x, y))
lowered = torch.onnx.export(program, dynamo=True, verbose=False)


def run(program):
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    lowered(x, y)
    lowered(x, y)


child = multiprocessing.get_context("fork").Process(target=run, args=[program])
child.start()
child.join()
if child.exitcode != 0:
    print("FAULT result/fails-to-run", f"it ends with status {child.exitcode}", sep="\n")
    sys.exit(1)
