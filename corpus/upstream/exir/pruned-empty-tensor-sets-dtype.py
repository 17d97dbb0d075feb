# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# PruneEmptyTensorsPass breaks meta/dtype: expected u8[1], found f32[1]
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.exir.passes.prune_empty_tensors_pass import PruneEmptyTensorsPass


class Model(torch.nn.Module):
    def forward(self, x, y):
        return torch.cat([y, x])


x = torch.empty([0], dtype=torch.float32)
y = torch.tensor([1], dtype=torch.uint8)
program = torch.export.export(Model(), (x, y)).run_decompositions()


def stale(program):
    for node in program.graph.nodes:
        if node.op == "call_function" and torch.is_tensor(node.meta.get("val")):
            args, kwargs = torch.fx.map_arg((node.args, node.kwargs), lambda it: it.meta["val"])
            given, recorded = (node.target(*args, **kwargs).dtype, node.meta["val"].dtype)
            if given != recorded:
                yield f"{node} gives {given}, and records {recorded}"


assert not any(stale(program))
PruneEmptyTensorsPass()(program.graph_module)
for problem in stale(program):
    print("FAULT meta/dtype", problem, sep="\n")
    sys.exit(1)
