# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# reinplace_pass breaks result/fails-to-run: RuntimeError: unsupported operation: some elements of
# the input tensor and the written-to tensor refer to a single memory location. Please clone() [...]
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.exir.passes.reinplace import reinplace_pass


class Model(torch.nn.Module):
    def forward(self, x, y, z, x_1):
        index_put = torch.index_put(x_1, [y], z)
        return torch.ops.aten.index_put.default(index_put, [None, None, None, x], index_put)


x = torch.tensor([0])
y = torch.tensor([0])
z = torch.tensor([[[[1.25]]]])
x_1 = torch.tensor([[[[1.0625]]]])
program = torch.export.export(Model(), (x, y, z, x_1))
program = exir.to_edge(program).exported_program()
reinplace_pass(program)
module = program.module()
try:
    module(x, y, z, x_1)
    module(x, y, z, x_1)
except Exception as error:
    print("FAULT result/fails-to-run", repr(error), sep="\n")
    sys.exit(1)
