# Seen with PyTorch 2.14.1+cu130.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# flow breaks result/values: expected output 0 to have -1.8125 at element 0, found -3.625; 2 of 4
# elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
from torch.utils._pytree import tree_leaves
import torch
sys.modules['openvino_telemetry'] = None
import openvino


class Model(torch.nn.Module):
    def forward(self, w, i, o):
        out, _, _, _ = torch.embedding_bag(w, i, o, False, 0, False, None, False, 0)
        return out


w = torch.tensor([[-1.8125, 0.5], [-1.8125, 0.6875], [1.1875, 1.3125]])
i = torch.tensor([0, 1, 2])
o = torch.tensor([0, 2])
program = torch.export.export(Model(), (w, i, o))
expected = program.module()(w, i, o)
settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
model = openvino.compile_model(openvino.convert_model(program), "CPU", settings)
read = [program.graph_signature.user_inputs.index(it.node.friendly_name) for it in model.inputs]
lowered = lambda *inputs: model([inputs[at].detach().numpy() for at in read]).to_tuple()
actual = torch.as_tensor(tree_leaves(lowered(w, i, o))[0])
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=4.1e-06, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
