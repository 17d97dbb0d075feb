# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# portable breaks result/dtype: expected output 0 to be bf16[], found f32[]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.exir import to_edge_transform_and_lower
from executorch.runtime import Runtime


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.div(x, 2.0)


x = torch.tensor(1.0, dtype=torch.bfloat16)
program = torch.export.export(Model(), (x,))
expected = program.module()(x)
lowered = to_edge_transform_and_lower(program).to_executorch()
loaded = Runtime.get().load_program(lowered.buffer)
method = loaded.load_method("forward")
actual = method.execute([x])[0]
if actual.dtype != expected.dtype:
    print("FAULT result/dtype", f"expected {expected.dtype}, found {actual.dtype}", sep="\n")
    sys.exit(1)
