# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# portable breaks result/fails-to-run: on the runtime, in aten::convolution:
# [tensor_util_portable.cpp:130] Check failed (all_contiguous || all_channels_last): 2 input [...]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import multiprocessing
import torch
from executorch.exir import to_edge_transform_and_lower
from executorch.runtime import Runtime


class Model(torch.nn.Module):
    def forward(self, x, y):
        return torch.conv_transpose2d(y, x, None, [1, 1], [0, 1])


x = torch.tensor([[[[1.0, 0.6875, 0.5625]]], [[[1.6875, 0.3125, -0.5625]]]])
y = torch.tensor(
    [[[[1.75], [2.0]], [[-1.75], [0.25]]], [[[-0.125], [0.3125]], [[-1.625], [0.75]]]]
).clone(memory_format=torch.channels_last)
program = torch.export.export(Model(), (x, y))
lowered = to_edge_transform_and_lower(program).to_executorch()


def run(program):
    loaded = Runtime.get().load_program(lowered.buffer)
    method = loaded.load_method("forward")
    method.execute([x, y])
    method.execute([x, y])


child = multiprocessing.get_context("fork").Process(target=run, args=[program])
child.start()
child.join()
if child.exitcode != 0:
    print("FAULT result/fails-to-run", f"it ends with status {child.exitcode}", sep="\n")
    sys.exit(1)
