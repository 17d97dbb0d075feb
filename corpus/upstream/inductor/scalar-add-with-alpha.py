# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# inductor breaks result/fails-to-run: on the runtime: BackendCompilerFailed: backend='inductor'
# raised: TypeError: add() takes 2 positional arguments but 3 were given
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import multiprocessing
import torch


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.ops.aten.add.Scalar(x, 2, 0.1)


x = torch.tensor(
    [
        [
            [-0.875, 0.5, -1.5], [-0.8125, -0.125, -1.3125], [-1.8125, -1.375, -0.5],
            [-1.4375, 2.0, -0.6875]
        ]
    ]
)
program = torch.export.export(Model(), (x,))
torch.compiler.reset()
module, dynamic = (program.module(check_guards=False), bool(program.range_constraints))
lowered = torch.compile(module, fullgraph=True, dynamic=dynamic, options={"compile_threads": 1})


def run(program):
    lowered(x)
    lowered(x)


child = multiprocessing.get_context("fork").Process(target=run, args=[program])
child.start()
child.join()
if child.exitcode != 0:
    print("FAULT result/fails-to-run", f"it ends with status {child.exitcode}", sep="\n")
    sys.exit(1)
