# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# CSEPass breaks meta/dtype: expected i64[1], found f32[1]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.exir.passes.cse_pass import CSEPass


class Model(torch.nn.Module):
    def forward(self, x):
        mul = torch.ops.aten.mul.Scalar(x, 2)
        mul_1 = torch.ops.aten.mul.Scalar(x, 2.0)
        clone = torch.clone(mul_1)
        return torch.mul(mul, clone)


x = torch.tensor([1])
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()


def stale(program):
    for node in program.graph.nodes:
        if node.op == "call_function" and torch.is_tensor(node.meta.get("val")):
            args, kwargs = torch.fx.map_arg((node.args, node.kwargs), lambda it: it.meta["val"])
            given, recorded = (node.target(*args, **kwargs).dtype, node.meta["val"].dtype)
            if given != recorded:
                yield f"{node} gives {given}, and records {recorded}"


assert not any(stale(program))
program = edge.transform([CSEPass()]).exported_program()
for problem in stale(program):
    print("FAULT meta/dtype", problem, sep="\n")
    sys.exit(1)
