# Seen with PyTorch 2.14.1+cu130.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# onnxruntime breaks result/fails-to-run: on the runtime: Fail: [ONNXRuntimeError] : 1 : FAIL : Node
# (node_cat) Op (Concat) [ShapeInferenceError] All inputs to Concat must have same rank. Input [...]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import multiprocessing
import os
import torch


class Model(torch.nn.Module):
    def forward(self, x, y, z):
        return torch.cat([z, x, y], -5)


x = torch.empty([0], dtype=torch.float32)
y = torch.linspace(0.5, 2, 32).reshape([2, 2, 2, 2, 2])
z = torch.linspace(0.5, 2, 32).reshape([2, 2, 2, 2, 2])
program = torch.export.export(Model(), (x, y, z))
lowered = torch.onnx.export(program, dynamo=True, verbose=False)


def run(program):
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    lowered(x, y, z)
    lowered(x, y, z)


child = multiprocessing.get_context("fork").Process(target=run, args=[program])
child.start()
child.join()
if child.exitcode != 0:
    print("FAULT result/fails-to-run", f"it ends with status {child.exitcode}", sep="\n")
    sys.exit(1)
