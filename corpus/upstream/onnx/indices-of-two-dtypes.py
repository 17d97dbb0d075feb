# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# onnxruntime breaks result/fails-to-run: on the runtime: Fail: [ONNXRuntimeError] : 1 : FAIL : Type
# Error: Type parameter (T) of Optype (Max) bound to different types (tensor(int64) and [...]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import multiprocessing
import os
import torch


class Model(torch.nn.Module):
    def forward(self, x, y, z):
        return torch.ops.aten.index.Tensor(x, [z, y])


x = torch.tensor(
    [
        [1.0, 0.6875, 0.5625, 1.6875], [0.3125, -0.5625, -1.125, -1.8125],
        [1.8125, 1.0625, 0.6875, -1.125]
    ]
)
y = torch.tensor([1], dtype=torch.int32)
z = torch.tensor([1])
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
