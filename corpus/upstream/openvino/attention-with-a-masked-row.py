# Seen with PyTorch 2.14.1+cu130.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# flow breaks result/values: expected output 0 to have 0.0 at element 0, found nan; 2 of 4 elements
# differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch.nn.functional as F
from torch.utils._pytree import tree_leaves
import torch
sys.modules['openvino_telemetry'] = None
import openvino


class Model(torch.nn.Module):
    def forward(self, q, m):
        return F.scaled_dot_product_attention(q, q, q, m)


q = torch.tensor([[[[-1.3125, -1.0], [-0.0625, -0.1875]]]])
m = torch.tensor([[False, False], [True, True]])
program = torch.export.export(Model(), (q, m))
torch.manual_seed(0)
expected = program.module()(q, m)
settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
model = openvino.compile_model(openvino.convert_model(program), "CPU", settings)
read = [program.graph_signature.user_inputs.index(it.node.friendly_name) for it in model.inputs]
lowered = lambda *inputs: model([inputs[at].detach().numpy() for at in read]).to_tuple()
torch.manual_seed(0)
actual = torch.as_tensor(tree_leaves(lowered(q, m))[0])
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=2.6e-06, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
