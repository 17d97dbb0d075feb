# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# xnnpack breaks crash/exception: SpecViolationError: Non-persistent buffer total is in the state
# dict, it should not be.
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import torch.ao.quantization.fx._decomposed
import traceback
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir import to_edge_transform_and_lower


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("total", torch.tensor([[[1]]], dtype=torch.int8), persistent=False)

    def forward(self, x):
        dequantize_per_tensor = torch.ops.quantized_decomposed.dequantize_per_tensor.default(
            x, 0.125, -3, -128, 127, torch.int8
        )
        dequantize_per_tensor_1 = torch.ops.quantized_decomposed.dequantize_per_tensor.default(
            self.total, 0.0078125, 0, -127, 127, torch.int8
        )
        convolution = torch.convolution(
            dequantize_per_tensor, dequantize_per_tensor_1, None, [1], [0], [1], False, [0], 1
        )
        return torch.ops.quantized_decomposed.quantize_per_tensor.default(
            convolution, 0.3, 0, -128, 127, torch.int8
        )


x = torch.tensor([[[1]]], dtype=torch.int8)
program = torch.export.export(Model(), (x,))
try:
    lowered = to_edge_transform_and_lower(program, partitioner=[XnnpackPartitioner()]).to_executorch()
except Exception:
    assert "SpecViolationError" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
