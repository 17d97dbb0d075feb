# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# Conv1dUnsqueezePass breaks state/wrong-table: expected the non-persistent buffer 'total' in
# constants only, found it in state_dict
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import torch.ao.quantization.fx._decomposed
from executorch import exir
from executorch.backends.xnnpack._passes.conv1d_unsqueeze_pass import Conv1dUnsqueezePass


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


def misplaced_state(program):
    for spec in program.graph_signature.input_specs:
        saved = spec.kind.name == "PARAMETER" or (spec.kind.name == "BUFFER" and spec.persistent)
        if spec.target and spec.target not in (program.state_dict if saved else program.constants):
            yield f"{spec.target} is not in {'state_dict' if saved else 'constants'}"
        elif spec.persistent is False and spec.target in program.state_dict:
            yield f"the non-persistent buffer {spec.target} is in state_dict"


x = torch.tensor([[[1]]], dtype=torch.int8)
program = torch.export.export(Model(), (x,))
program = exir.to_edge(program).exported_program()
assert not any(misplaced_state(program))
program.graph_module.graph = Conv1dUnsqueezePass(program)(program.graph_module).graph_module.graph
for problem in misplaced_state(program):
    print("FAULT state/wrong-table", problem, sep="\n")
    sys.exit(1)
