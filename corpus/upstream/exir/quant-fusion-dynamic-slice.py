# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# QuantFusionPass breaks crash/exception: RuntimeError: Cannot call storage_offset() on tensor with
# symbolic sizes/strides
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import torch.ao.quantization.fx._decomposed
import traceback
from executorch import exir
from executorch.exir.passes.quant_fusion_pass import QuantFusionPass


class Model(torch.nn.Module):
    def forward(self, x):
        dequantize_per_tensor = torch.ops.quantized_decomposed.dequantize_per_tensor.default(
            x, 0.125, 3, 0, 255, torch.uint8
        )
        slice_1 = torch.ops.aten.slice.Tensor(dequantize_per_tensor, 1, 0, 1)
        return torch.ops.quantized_decomposed.quantize_per_tensor.default(
            slice_1, 0.125, 3, 0, 255, torch.uint8
        )


x = torch.tensor([[1], [0], [0], [0]], dtype=torch.uint8)
program = torch.export.export(Model(), (x,), dynamic_shapes={"x": {0: torch.export.Dim.AUTO(min=2, max=8)}})
edge = exir.to_edge(program)
program = edge.exported_program()
try:
    program = edge.transform([QuantFusionPass(_fix_node_meta_val=True)]).exported_program()
except Exception:
    assert "RuntimeError: Cannot call" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
