# Seen with PyTorch 2.14.1+cu130.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# flow breaks result/dtype: expected output 0 to be i64[3], found f32[3]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
from torch.utils._pytree import tree_leaves
import torch
sys.modules['openvino_telemetry'] = None
import openvino


class Model(torch.nn.Module):
    def forward(self, x):
        a = torch.ops.aten.linspace.default(-1.5, 4.5, 3, dtype=torch.int64)
        return torch.add(x, a)


x = torch.tensor([1, 0, 0])
program = torch.export.export(Model(), (x,))
expected = program.module()(x)
settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
model = openvino.compile_model(openvino.convert_model(program), "CPU", settings)
read = [program.graph_signature.user_inputs.index(it.node.friendly_name) for it in model.inputs]
lowered = lambda *inputs: model([inputs[at].detach().numpy() for at in read]).to_tuple()
actual = torch.as_tensor(tree_leaves(lowered(x))[0])
if actual.dtype != expected.dtype:
    print("FAULT result/dtype", f"expected {expected.dtype}, found {actual.dtype}", sep="\n")
    sys.exit(1)
