# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# NormalizeIndexPutNoneIndicesPass breaks op/invalid-arguments: edge.aten.index_put.default: values
# has the sizes [1,2,1], which do not expand to [1,1,2]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.arm._passes.normalize_index_put_none_indices_pass import NormalizeIndexPutNoneIndicesPass


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("total_12", torch.tensor([0]))
        self.table_11 = torch.tensor([0])

    def forward(self, x, y):
        return torch.ops.aten.index_put.default(y, [None, None, self.total_12, self.table_11], x)


x = torch.tensor([[[1.0], [0.6875]]])
y = torch.tensor([[[[1.75], [-1.75]], [[2.0], [0.25]]]])
program = torch.export.export(Model(), (x, y))
edge = exir.to_edge(program)
program = edge.exported_program()
program = edge.transform([NormalizeIndexPutNoneIndicesPass()]).exported_program()
module = program.module()
try:
    module(x, y)
except Exception as error:
    print("FAULT op/invalid-arguments", repr(error), sep="\n")
    sys.exit(1)
