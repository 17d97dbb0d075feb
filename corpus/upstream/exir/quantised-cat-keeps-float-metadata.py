# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# QuantFusionPass breaks meta/dtype: expected i8[2], found f32[2]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import torch.ao.quantization.fx._decomposed
from executorch import exir
from executorch.exir.passes.quant_fusion_pass import QuantFusionPass


class Model(torch.nn.Module):
    def forward(self, x, y):
        dequantize_per_tensor = torch.ops.quantized_decomposed.dequantize_per_tensor.default(
            x, 0.125, 0, -127, 127, torch.int8
        )
        dequantize_per_tensor_1 = torch.ops.quantized_decomposed.dequantize_per_tensor.default(
            y, 0.125, 0, -127, 127, torch.int8
        )
        cat = torch.cat([dequantize_per_tensor, dequantize_per_tensor_1])
        return torch.ops.quantized_decomposed.quantize_per_tensor.default(
            cat, 0.125, 0, -127, 127, torch.int8
        )


x = torch.tensor([1], dtype=torch.int8)
y = torch.tensor([1], dtype=torch.int8)
program = torch.export.export(Model(), (x, y))
edge = exir.to_edge(program, compile_config=exir.EdgeCompileConfig(_check_ir_validity=False))
program = edge.exported_program()


def stale(program):
    for node in program.graph.nodes:
        if node.op == "call_function" and torch.is_tensor(node.meta.get("val")):
            args, kwargs = torch.fx.map_arg((node.args, node.kwargs), lambda it: it.meta["val"])
            given, recorded = (node.target(*args, **kwargs).dtype, node.meta["val"].dtype)
            if given != recorded:
                yield f"{node} gives {given}, and records {recorded}"


assert not any(stale(program))
program = edge.transform([QuantFusionPass(_fix_node_meta_val=True)]).exported_program()
for problem in stale(program):
    print("FAULT meta/dtype", problem, sep="\n")
    sys.exit(1)
