# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# QuantFusionPass breaks result/input-mutation: expected user input 1 after the call to have 0.5 at
# element 0, found 1.0; 18 of 18 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import torch.ao.quantization.fx._decomposed
from executorch import exir
from executorch.exir.passes.quant_fusion_pass import QuantFusionPass


class Model(torch.nn.Module):
    def forward(self, x, y):
        dequantize_per_tensor = torch.ops.quantized_decomposed.dequantize_per_tensor.default(
            x, 0.125, -3, -128, 127, torch.int8
        )
        cat = torch.cat([dequantize_per_tensor, dequantize_per_tensor], 3)
        quantize_per_tensor = torch.ops.quantized_decomposed.quantize_per_tensor.default(
            cat, 0.125, -3, -128, 127, torch.int8
        )
        y.copy_(cat)
        return quantize_per_tensor


x = torch.tensor([[[[1, 0, 0], [0, 0, 0], [0, 0, 0]]]], dtype=torch.int8)
y = torch.tensor(
    [
        [
            [
                [1.75, -1.75, 2.0, 0.25, -0.125, -1.625],
                [0.3125, 0.75, 1.6875, -0.0625, 0.9375, -1.75],
                [1.8125, 0.375, -1.3125, -1.0625, 0.5625, -0.9375]
            ]
        ]
    ]
)
program = torch.export.export(Model(), (x, y))
edge = exir.to_edge(program, compile_config=exir.EdgeCompileConfig(_check_ir_validity=False))
program = edge.exported_program()
expected = y.clone()
program.module()(x.clone(), expected)
program = edge.transform([QuantFusionPass(_fix_node_meta_val=True)]).exported_program()
actual = y.clone()
program.module()(x.clone(), actual)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=7.5e-07, equal_nan=True)
except AssertionError as error:
    print("FAULT result/input-mutation", error, sep="\n")
    sys.exit(1)
