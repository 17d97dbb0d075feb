# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# to_executorch breaks result/values: expected output 0 to have 1.0 at element 7, found
# 1.401298464324817e-45; 1 of 10 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.exir import ExecutorchBackendConfig
from executorch.runtime import Runtime


class Model(torch.nn.Module):
    def forward(self, x, y, z, x_1, y_1, z_1, x_2, y_2, z_2):
        return torch.cat([z_2, z_1, x_1, y_1, z_2, x, y, z, y_2, x_2])


x = torch.tensor([1.0])
y = torch.tensor([1.75])
z = torch.tensor([1], dtype=torch.int32)
x_1 = torch.tensor([1.0625])
y_1 = torch.tensor([0.8125])
z_1 = torch.tensor([1.75])
x_2 = torch.tensor([-1.5625])
y_2 = torch.tensor([1.4375])
z_2 = torch.tensor([-0.25])
program = torch.export.export(Model(), (x, y, z, x_1, y_1, z_1, x_2, y_2, z_2))
edge = exir.to_edge(program)
program = edge.exported_program()
expected = program.module()(x, y, z, x_1, y_1, z_1, x_2, y_2, z_2)
lowered = edge.to_executorch(ExecutorchBackendConfig())
loaded = Runtime.get().load_program(lowered.buffer)
method = loaded.load_method("forward")
actual = method.execute([x, y, z, x_1, y_1, z_1, x_2, y_2, z_2])[0]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
