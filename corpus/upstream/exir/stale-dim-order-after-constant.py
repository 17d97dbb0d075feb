# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# convert_constant_dim_order_pass breaks meta/dim-order: expected f32[2,2,2,2], found
# f32[2,2,2,2]{8,1,2,4}
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.exir.passes.convert_constant_dim_order_pass import convert_constant_dim_order_pass


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.table = torch.tensor(
            [-1.6875, -0.5, -1.75, 0.5625, 1.5625, -1.8125, 1.4375, 2.0]
        ).as_strided([2, 2, 1, 2], [1, 2, 2, 4])

    def forward(self, x):
        return torch.minimum(x, self.table)


x = torch.tensor(
    [[[[1.0, 0.6875], [0.5625, 1.6875]]], [[[0.3125, -0.5625], [-1.125, -1.8125]]]]
)
program = torch.export.export(Model(), (x,)).run_decompositions()


def stale(program):
    for node in program.graph.nodes:
        if node.op == "call_function" and torch.is_tensor(node.meta.get("val")):
            args, kwargs = torch.fx.map_arg((node.args, node.kwargs), lambda it: it.meta["val"])
            given, recorded = (node.target(*args, **kwargs).squeeze().dim_order(), node.meta["val"].squeeze().dim_order())
            if given != recorded:
                yield f"{node} gives {given}, and records {recorded}"


assert not any(stale(program))
program = convert_constant_dim_order_pass(program)
for problem in stale(program):
    print("FAULT meta/dim-order", problem, sep="\n")
    sys.exit(1)
