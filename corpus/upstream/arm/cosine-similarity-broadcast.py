# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeCosineSimilarityPass breaks result/values: expected output 0 to have 0.7893521785736084
# at element 1, found 1.1163126230239868; 1 of 2 elements differ
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.backends.arm._passes.decompose_cosine_similarity_pass import (
    DecomposeCosineSimilarityPass,
)


class Model(torch.nn.Module):
    def forward(self, x, y):
        return torch.cosine_similarity(y, x)


x = torch.tensor([[1.0]])
y = torch.tensor([[[1.75], [-1.75]], [[2.0], [0.25]]])
program = torch.export.export(Model(), (x, y))
expected = program.module()(x, y)
program.graph_module.graph = DecomposeCosineSimilarityPass()(
    program.graph_module
).graph_module.graph
actual = program.module()(x, y)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=2.9e-06, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
