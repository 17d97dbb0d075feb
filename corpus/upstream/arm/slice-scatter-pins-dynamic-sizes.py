# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeSliceScatterPass breaks interface/input-type: expected user input 1 to be f32[s0,1,1],
# found f32[3,1,1]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.backends.arm._passes.decompose_slice_scatter_pass import DecomposeSliceScatterPass


class Model(torch.nn.Module):
    def forward(self, x, y):
        return torch.slice_scatter(y, x, 0, 1, 2)


x = torch.tensor([[[1.0]]])
y = torch.tensor([[[1.75]], [[-1.75]], [[2.0]]])
program = torch.export.export(Model(), (x, y), dynamic_shapes={"x": None, "y": {0: torch.export.Dim.AUTO(min=2, max=8)}})
signature = program.graph_signature
inputs = zip(signature.input_specs, [node for node in program.graph.nodes if node.op == "placeholder"], strict=True)
values = [node.meta["val"] for spec, node in inputs if spec.kind.name == "USER_INPUT"]
expected = {"user inputs": [(v.dtype, str(v.shape)) if torch.is_tensor(v) else str(v) for v in values], "user outputs": sum(spec.kind.name == "USER_OUTPUT" for spec in signature.output_specs), "call specs": program.call_spec, **{spec.target: spec.persistent for spec in signature.input_specs if spec.target}}
program.graph_module.graph = DecomposeSliceScatterPass()(program.graph_module).graph_module.graph
signature = program.graph_signature
inputs = zip(signature.input_specs, [node for node in program.graph.nodes if node.op == "placeholder"], strict=True)
values = [node.meta["val"] for spec, node in inputs if spec.kind.name == "USER_INPUT"]
actual = {"user inputs": [(v.dtype, str(v.shape)) if torch.is_tensor(v) else str(v) for v in values], "user outputs": sum(spec.kind.name == "USER_OUTPUT" for spec in signature.output_specs), "call specs": program.call_spec, **{spec.target: spec.persistent for spec in signature.input_specs if spec.target}}
if actual != expected:
    print("FAULT interface/input-type", f"expected {expected}, found {actual}", sep="\n")
    sys.exit(1)
