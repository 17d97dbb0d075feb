# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeMeanDimPass breaks result/fails-to-run: NameError: name 's0' is not defined
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.backends.arm.tosa.specification import TosaSpecification
from executorch.backends.arm._passes.decompose_meandim_pass import DecomposeMeanDimPass


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.mean(x, [2])


x = torch.tensor([[[1.0]], [[0.6875]], [[0.5625]], [[1.6875]]])
program = torch.export.export(Model(), (x,), dynamic_shapes={"x": {0: torch.export.Dim.AUTO(min=2, max=8)}})
program.graph_module.graph = DecomposeMeanDimPass(graph_module=program.graph_module, tosa_spec=TosaSpecification.create_from_string("TOSA-1.0+FP+INT"))(program.graph_module).graph_module.graph
module = program.module()
try:
    module(x)
except Exception as error:
    print("FAULT result/fails-to-run", repr(error), sep="\n")
    sys.exit(1)
