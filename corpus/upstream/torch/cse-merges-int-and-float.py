# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# CSEPass breaks meta/dtype: expected i64[1], found f32[1]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from torch.fx.passes.dialect.common.cse_pass import get_CSE_banned_ops
from torch.fx.passes.dialect.common.cse_pass import CSEPass


class Model(torch.nn.Module):
    def forward(self, x, y):
        mul = torch.ops.aten.mul.Scalar(x, 2)
        mul_1 = torch.ops.aten.mul.Scalar(x, 2.0)
        slice_scatter = torch.slice_scatter(mul_1, y)
        return mul, slice_scatter


x = torch.tensor([1])
y = torch.tensor([1.75])
program = torch.export.export(Model(), (x, y)).run_decompositions()


def stale(program):
    for node in program.graph.nodes:
        if node.op == "call_function" and torch.is_tensor(node.meta.get("val")):
            args, kwargs = torch.fx.map_arg((node.args, node.kwargs), lambda it: it.meta["val"])
            given, recorded = (node.target(*args, **kwargs).dtype, node.meta["val"].dtype)
            if given != recorded:
                yield f"{node} gives {given}, and records {recorded}"


assert not any(stale(program))
program.graph_module.graph = CSEPass(banned_ops=get_CSE_banned_ops())(program.graph_module).graph_module.graph
for problem in stale(program):
    print("FAULT meta/dtype", problem, sep="\n")
    sys.exit(1)
