# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# portable breaks result/values: expected output 0 to have 1.5 at element 5, found 2.625; 4 of 12
# elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.exir import to_edge_transform_and_lower
from executorch.runtime import Runtime


class Model(torch.nn.Module):
    def forward(self, x, y):
        return torch.add(y, x)


x = torch.tensor(
    [[[[1.0], [0.5625]], [[0.6875], [1.6875]]]]
).clone(memory_format=torch.channels_last)
y = torch.tensor(
    [
        [
            [[1.75, 2.0, -0.125], [0.3125, 1.6875, 0.9375]],
            [[-1.75, 0.25, -1.625], [0.75, -0.0625, -1.75]]
        ]
    ]
).clone(memory_format=torch.channels_last)
program = torch.export.export(Model(), (x, y))
expected = program.module()(x, y)
lowered = to_edge_transform_and_lower(program).to_executorch()
loaded = Runtime.get().load_program(lowered.buffer)
method = loaded.load_method("forward")
actual = method.execute([x, y])[0]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=7.5e-06, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
