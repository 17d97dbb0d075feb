# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# portable breaks memory/kernel-dim-order: instruction 0
# (aten::_native_batch_norm_legit_no_training) fails on the runtime: expected a contiguous [...]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import multiprocessing
import torch
from executorch.exir import to_edge_transform_and_lower
from executorch.runtime import Runtime


class Model(torch.nn.Module):
    def forward(self, m, v, x):
        return torch.batch_norm(x, None, None, m, v, False, 0.1, 1e-05, False)


m = torch.tensor([-1.0625, 0.1875])
v = torch.tensor([1.0, 2.0])
x = torch.tensor(
    [[[[1.0, 0.5625], [0.3125, -1.125]], [[0.6875, 1.6875], [-0.5625, -1.8125]]]]
).clone(memory_format=torch.channels_last)
program = torch.export.export(Model(), (m, v, x))
lowered = to_edge_transform_and_lower(program).to_executorch()


def run(program):
    loaded = Runtime.get().load_program(lowered.buffer)
    method = loaded.load_method("forward")
    method.execute([m, v, x])


child = multiprocessing.get_context("fork").Process(target=run, args=[program])
child.start()
child.join()
if child.exitcode != 0:
    print("FAULT memory/kernel-dim-order", f"it ends with status {child.exitcode}", sep="\n")
    sys.exit(1)
