# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# portable breaks result/values: expected output 0 to have 3.3803696632385254 at element 26, found
# -2.1549201011657715; 36 of 36 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.exir import to_edge_transform_and_lower
from executorch.runtime import Runtime


class Model(torch.nn.Module):
    def forward(self, x, y, z):
        return torch.layer_norm(z, [3], y, x)


x = torch.tensor([1.0, 0.6875, 0.5625])
y = torch.tensor([1.75, -1.75, 2.0])
z = torch.tensor(
    [
        [
            [[1.25, 1.375, -0.5], [1.0, -0.25, -0.8125]],
            [[2.0, -0.6875, -0.625], [0.4375, 1.4375, -1.75]],
            [[-0.9375, -0.6875, 1.0625], [1.375, -0.6875, 0.125]]
        ],
        [
            [[0.3125, -0.1875, 1.4375], [0.8125, -1.5, 0.9375]],
            [[-1.3125, -1.5625, 1.0625], [1.625, -0.3125, -1.125]],
            [[-0.625, 0.8125, 0.125], [1.4375, -0.0625, -0.8125]]
        ]
    ]
).clone(memory_format=torch.channels_last)
program = torch.export.export(Model(), (x, y, z))
expected = program.module()(x, y, z)
lowered = to_edge_transform_and_lower(program).to_executorch()
loaded = Runtime.get().load_program(lowered.buffer)
method = loaded.load_method("forward")
actual = method.execute([x, y, z])[0]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=1.3e-05, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
