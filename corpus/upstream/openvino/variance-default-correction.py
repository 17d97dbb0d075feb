# Seen with PyTorch 2.14.1+cu130.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# flow breaks result/values: expected output 0 to have 0.5035679936408997 at element 0, found
# 0.4361026883125305; 1 of 1 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
from torch.utils._pytree import tree_leaves
import torch
sys.modules['openvino_telemetry'] = None
import openvino


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.std(x)


x = torch.tensor([1.0, 0.6875, 0.5625, 1.6875])
program = torch.export.export(Model(), (x,))
expected = program.module()(x)
settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
model = openvino.compile_model(openvino.convert_model(program), "CPU", settings)
read = [program.graph_signature.user_inputs.index(it.node.friendly_name) for it in model.inputs]
lowered = lambda *inputs: model([inputs[at].detach().numpy() for at in read]).to_tuple()
actual = torch.as_tensor(tree_leaves(lowered(x))[0])
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=3.2e-06, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
