# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeCosineSimilarityPass breaks result/shape: expected output 0 to be f32[2,1,1], found
# f32[2,1,2]
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.backends.arm._passes.decompose_cosine_similarity_pass import (
    DecomposeCosineSimilarityPass,
)


class Model(torch.nn.Module):
    def forward(self, x, y):
        return torch.cosine_similarity(x, y, 3)


x = torch.tensor([[[[1.0, 0.6875]]], [[[0.5625, 1.6875]]]])
y = torch.tensor([[[[1.75, -1.75]]], [[[2.0, 0.25]]]])
program = torch.export.export(Model(), (x, y))
expected = program.module()(x, y)
program.graph_module.graph = DecomposeCosineSimilarityPass()(
    program.graph_module
).graph_module.graph
actual = program.module()(x, y)
if actual.shape != expected.shape:
    print("FAULT result/shape", f"expected {expected.shape}, found {actual.shape}", sep="\n")
    sys.exit(1)
