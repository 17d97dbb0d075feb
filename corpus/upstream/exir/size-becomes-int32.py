# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# portable breaks result/dtype: expected output 0 to be i64[3], found i32[3]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.exir import to_edge_transform_and_lower
from executorch.runtime import Runtime


s0 = torch.export.Dim("s0", min=2, max=8)


class Model(torch.nn.Module):
    def forward(self, x, y):
        sym_size = x.size(0)
        return torch.mul(y, sym_size)


x = torch.tensor([1, 0, 0], dtype=torch.uint8)
y = torch.tensor([True, False, True])
program = torch.export.export(Model(), (x, y), dynamic_shapes={"x": {0: s0}, "y": {0: s0}})
expected = program.module()(x, y)
lowered = to_edge_transform_and_lower(program).to_executorch()
loaded = Runtime.get().load_program(lowered.buffer)
method = loaded.load_method("forward")
actual = method.execute([x, y])[0]
if actual.dtype != expected.dtype:
    print("FAULT result/dtype", f"expected {expected.dtype}, found {actual.dtype}", sep="\n")
    sys.exit(1)
