# Seen with PyTorch 2.14.1+cu130.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# flow breaks result/values: expected output 0 to have 3.139500141143799 at element 4, found
# -1.2035000324249268; 3 of 8 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
from torch.utils._pytree import tree_leaves
import torch
sys.modules['openvino_telemetry'] = None
import openvino


aten = torch.ops.aten


class Scope(torch.nn.Module):
    """Calls an operator, so that export records this submodule in its nn_module_stack."""

    def forward(self, function, /, *args, **kwargs):
        return function(*args, **kwargs)


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = torch.nn.Module()
        self.layers.add_module("0", torch.nn.Module())
        getattr(self.layers, "0").attn = Scope()

    def forward(self, x, y, z):
        return getattr(self.layers, "0").attn(aten.index.Tensor, z, [None, y, x])


x = torch.tensor([[0, 0, -1, -1], [-1, 0, 0, 0]])
y = torch.tensor([[1], [3]], dtype=torch.int32)
z = torch.tensor([[[-0.77750003], [1.967], [-1.2035], [3.1395001]]])
program = torch.export.export(Model(), (x, y, z))
expected = program.module()(x, y, z)
settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
model = openvino.compile_model(openvino.convert_model(program), "CPU", settings)
read = [program.graph_signature.user_inputs.index(it.node.friendly_name) for it in model.inputs]
lowered = lambda *inputs: model([inputs[at].detach().numpy() for at in read]).to_tuple()
actual = torch.as_tensor(tree_leaves(lowered(x, y, z))[0])
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
