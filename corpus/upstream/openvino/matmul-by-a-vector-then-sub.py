# Seen with PyTorch 2.14.1+cu130.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# flow breaks result/shape: expected output 0 to be f32[2,2,2], found f32[0,0,0,2]{0,0,0,0}
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
from torch.utils._pytree import tree_leaves
import torch
sys.modules['openvino_telemetry'] = None
import openvino


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.bias = torch.nn.Parameter(torch.tensor([0.0, -0.5]))

    def forward(self, x):
        matmul = torch.matmul(x, self.bias)
        return torch.sub(6.0, matmul, alpha=2)


x = torch.tensor(
    [
        [[[1.0, 0.5], [0.5, 1.5]], [[0.5, -0.5], [-1.0, -2.0]]],
        [[[2.0, 1.0], [0.5, -1.0]], [[0.0, -1.0], [2.0, 0.5]]]
    ]
)
program = torch.export.export(Model(), (x,))
expected = program.module()(x)
settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
model = openvino.compile_model(openvino.convert_model(program), "CPU", settings)
read = [program.graph_signature.user_inputs.index(it.node.friendly_name) for it in model.inputs]
lowered = lambda *inputs: model([inputs[at].detach().numpy() for at in read]).to_tuple()
actual = torch.as_tensor(tree_leaves(lowered(x))[0])
if actual.shape != expected.shape:
    print("FAULT result/shape", f"expected {expected.shape}, found {actual.shape}", sep="\n")
    sys.exit(1)
