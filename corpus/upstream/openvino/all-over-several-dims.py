# Seen with PyTorch 2.14.1+cu130.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# flow breaks result/shape: expected output 0 to be bool[], found bool[2]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
from torch.utils._pytree import tree_leaves
import torch
sys.modules['openvino_telemetry'] = None
import openvino


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.all(x, [0, 1])


x = torch.tensor([[1.0, 0.6875], [0.5625, 1.6875]])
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
