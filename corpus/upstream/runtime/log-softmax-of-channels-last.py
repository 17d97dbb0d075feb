# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# portable breaks result/values: expected output 0 to have -3.701634407043457 at element 8, found
# -0.8548405170440674; 18 of 18 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.exir import to_edge_transform_and_lower
from executorch.runtime import Runtime


aten = torch.ops.aten


class Scope(torch.nn.Module):
    """Calls an operator, so that export records this submodule in its nn_module_stack."""

    def forward(self, function, /, *args, **kwargs):
        return function(*args, **kwargs)


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = torch.nn.Module()
        self.layers.add_module("1", Scope())

    def forward(self, x):
        return getattr(self.layers, "1")(aten.log_softmax.int, x, 1)


x = torch.tensor(
    [
        [
            [[1.0, 1.6875, -1.125], [1.0625, 0.125, 0.3125]],
            [[0.6875, 0.3125, -1.8125], [0.6875, -1.1875, 1.8125]],
            [[0.5625, -0.5625, 1.8125], [-1.125, 1.875, -0.3125]]
        ]
    ]
).clone(memory_format=torch.channels_last)
program = torch.export.export(Model(), (x,))
expected = program.module()(x)
lowered = to_edge_transform_and_lower(program).to_executorch()
loaded = Runtime.get().load_program(lowered.buffer)
method = loaded.load_method("forward")
actual = method.execute([x])[0]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=9e-06, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
