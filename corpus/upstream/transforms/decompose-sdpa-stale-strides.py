# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeScaledDotProductAttention breaks meta/dim-order: expected f32[2,2,1]{1,2,1}, found
# f32[2,2,1]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import torch.nn.functional as F
from executorch.backends.transforms.decompose_sdpa import DecomposeScaledDotProductAttention


class Model(torch.nn.Module):
    def forward(self, x_1, x_2):
        scaled_dot_product_attention = F.scaled_dot_product_attention(x_1, x_2, x_1)
        return torch.ops.aten._to_copy.default(scaled_dot_product_attention)


x_1 = torch.full([2, 2, 1], 1.0)
x_2 = torch.tensor([[[-1.34375], [1.84375]], [[-3.0625], [1.1484375]]])
program = torch.export.export(Model(), (x_1, x_2))


def stale(program):
    for node in program.graph.nodes:
        if node.op == "call_function" and torch.is_tensor(node.meta.get("val")):
            args, kwargs = torch.fx.map_arg((node.args, node.kwargs), lambda it: it.meta["val"])
            given, recorded = (node.target(*args, **kwargs).squeeze().dim_order(), node.meta["val"].squeeze().dim_order())
            if given != recorded:
                yield f"{node} gives {given}, and records {recorded}"


assert not any(stale(program))
DecomposeScaledDotProductAttention()(program.graph_module)
for problem in stale(program):
    print("FAULT meta/dim-order", problem, sep="\n")
    sys.exit(1)
