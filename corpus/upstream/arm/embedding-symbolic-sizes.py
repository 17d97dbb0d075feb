# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeEmbeddingPass breaks result/fails-to-run: NameError: name 's0' is not defined
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.backends.arm._passes.decompose_embedding_pass import DecomposeEmbeddingPass


class Model(torch.nn.Module):
    def forward(self, x, y):
        return torch.embedding(x, y)


x = torch.tensor([[1.0], [0.6875], [0.5625], [1.6875]])
y = torch.tensor([[1], [0], [1]])
program = torch.export.export(Model(), (x, y), dynamic_shapes={"x": None, "y": {0: torch.export.Dim.AUTO(min=2)}})
program.graph_module.graph = DecomposeEmbeddingPass()(program.graph_module).graph_module.graph
module = program.module()
try:
    module(x, y)
except Exception as error:
    print("FAULT result/fails-to-run", repr(error), sep="\n")
    sys.exit(1)
