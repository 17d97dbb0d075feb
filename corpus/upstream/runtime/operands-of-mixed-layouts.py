# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# portable breaks memory/kernel-dim-order: instruction 0 (aten::sub) fails on the runtime: expected
# its tensors all contiguous or all channels-last, found [0,1,2,3] for value 0 (f32[1,2,1,2]) [...]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import multiprocessing
import torch
from executorch.exir import to_edge_transform_and_lower
from executorch.runtime import Runtime


class Model(torch.nn.Module):
    def forward(self, x, y):
        return torch.sub(x, y)


x = torch.tensor([[[[1.0, 0.6875]], [[0.5625, 1.6875]]]])
y = torch.tensor([[[[1.75, 2.0]], [[-1.75, 0.25]]]]).clone(memory_format=torch.channels_last)
program = torch.export.export(Model(), (x, y))
lowered = to_edge_transform_and_lower(program).to_executorch()


def run(program):
    loaded = Runtime.get().load_program(lowered.buffer)
    method = loaded.load_method("forward")
    method.execute([x, y])


child = multiprocessing.get_context("fork").Process(target=run, args=[program])
child.start()
child.join()
if child.exitcode != 0:
    print("FAULT memory/kernel-dim-order", f"it ends with status {child.exitcode}", sep="\n")
    sys.exit(1)
