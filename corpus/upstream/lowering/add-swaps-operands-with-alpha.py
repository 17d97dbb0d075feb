# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# to_executorch breaks result/values: expected output 0 to have -1.0 at element 0, found 1.0; 2 of 2
# elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.exir import ExecutorchBackendConfig
from executorch.runtime import Runtime


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.add(0.0, x, alpha=-1.0)


x = torch.tensor([1.0, 0.6875])
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()
expected = program.module()(x)
lowered = edge.to_executorch(ExecutorchBackendConfig())
loaded = Runtime.get().load_program(lowered.buffer)
method = loaded.load_method("forward")
actual = method.execute([x])[0]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=2.6e-06, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
