# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# onnxruntime breaks result/fails-to-run: on the runtime: InvalidArgument: [ONNXRuntimeError] : 2 :
# INVALID_ARGUMENT : Non-zero status code returned while running ScatterElements node. [...]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import multiprocessing
import os
import torch


class Model(torch.nn.Module):
    def forward(self, x, i, s):
        return torch.scatter(x, 0, i, s)


x = torch.tensor([1.0, 0.6875, 0.5625])
i = torch.tensor([0])
s = torch.tensor([0.8125, 0.25])
program = torch.export.export(Model(), (x, i, s))
lowered = torch.onnx.export(program, dynamo=True, verbose=False)


def run(program):
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    lowered(x, i, s)
    lowered(x, i, s)


child = multiprocessing.get_context("fork").Process(target=run, args=[program])
child.start()
child.join()
if child.exitcode != 0:
    print("FAULT result/fails-to-run", f"it ends with status {child.exitcode}", sep="\n")
    sys.exit(1)
