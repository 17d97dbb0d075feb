# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# xnnpack breaks result/fails-to-run: on the runtime: [XNNExecutor.cpp:169] Internal Error:
# Propagating input shapes failed with code: xnn_status_invalid_parameter
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import multiprocessing
import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir import to_edge_transform_and_lower
from executorch.runtime import Runtime


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.softmax(x, -1)


x = torch.tensor(1.0)
program = torch.export.export(Model(), (x,))
lowered = to_edge_transform_and_lower(program, partitioner=[XnnpackPartitioner()]).to_executorch()


def run(program):
    loaded = Runtime.get().load_program(lowered.buffer)
    method = loaded.load_method("forward")
    method.execute([x])
    method.execute([x])


child = multiprocessing.get_context("fork").Process(target=run, args=[program])
child.start()
child.join()
if child.exitcode != 0:
    print("FAULT result/fails-to-run", f"it ends with status {child.exitcode}", sep="\n")
    sys.exit(1)
