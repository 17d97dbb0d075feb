# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# FuseTransposeOrPermuteOpPairsPass breaks meta/shape: expected i8[1,2], found i8[2,1]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import torch.ao.quantization.fx._decomposed
from executorch import exir
from executorch.backends.transforms.fuse_transpose_or_permute_op_pairs_pass import FuseTransposeOrPermuteOpPairsPass


class Model(torch.nn.Module):
    def forward(self, x):
        permute = torch.permute(x, [1, -2])
        quantize_per_tensor = torch.ops.quantized_decomposed.quantize_per_tensor.default(
            permute, 0.125, 0, -128, 127, torch.int8
        )
        return torch.permute(quantize_per_tensor, [1, 0])


x = torch.tensor([[1.0, 0.6875]])
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()


def stale(program):
    for node in program.graph.nodes:
        if node.op == "call_function" and torch.is_tensor(node.meta.get("val")):
            args, kwargs = torch.fx.map_arg((node.args, node.kwargs), lambda it: it.meta["val"])
            given, recorded = (node.target(*args, **kwargs).shape, node.meta["val"].shape)
            if given != recorded:
                yield f"{node} gives {given}, and records {recorded}"


assert not any(stale(program))
program = edge.transform([FuseTransposeOrPermuteOpPairsPass()]).exported_program()
for problem in stale(program):
    print("FAULT meta/shape", problem, sep="\n")
    sys.exit(1)
