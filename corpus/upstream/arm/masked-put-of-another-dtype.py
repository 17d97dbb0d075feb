# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# NormalizeIndexPutBoolIndexTensorPass breaks result/dtype: expected output 0 to be bool[1], found
# f32[1]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.arm._passes.normalize_index_put_none_indices_pass import NormalizeIndexPutNoneIndicesPass
from executorch.backends.arm._passes.normalize_index_put_bool_index_tensor_pass import NormalizeIndexPutBoolIndexTensorPass


class Model(torch.nn.Module):
    def forward(self, x, y, z):
        return torch.index_put(z, [y], x)


x = torch.tensor(1.0)
y = torch.tensor([True])
z = torch.tensor([True])
program = torch.export.export(Model(), (x, y, z))
edge = exir.to_edge(program, compile_config=exir.EdgeCompileConfig(_check_ir_validity=False))
program = edge.exported_program()
program = edge.transform([NormalizeIndexPutNoneIndicesPass()]).exported_program()
expected = program.module()(x, y, z)
program.graph_module.graph = NormalizeIndexPutBoolIndexTensorPass()(program.graph_module).graph_module.graph
actual = program.module()(x, y, z)
if actual.dtype != expected.dtype:
    print("FAULT result/dtype", f"expected {expected.dtype}, found {actual.dtype}", sep="\n")
    sys.exit(1)
