# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# DecomposeTrilPass breaks interface/input-type: expected user input 0 to be f32[s1,1], found
# f32[3,1]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch.backends.arm._passes.decompose_tril_pass import DecomposeTrilPass


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.tril(x)


x = torch.tensor([[1.0], [0.6875], [0.5625]])
program = torch.export.export(Model(), (x,), dynamic_shapes={"x": {0: torch.export.Dim.AUTO(min=2, max=8)}})
signature = program.graph_signature
inputs = zip(signature.input_specs, [node for node in program.graph.nodes if node.op == "placeholder"], strict=True)
values = [node.meta["val"] for spec, node in inputs if spec.kind.name == "USER_INPUT"]
expected = {"user inputs": [(v.dtype, str(v.shape)) if torch.is_tensor(v) else str(v) for v in values], "user outputs": sum(spec.kind.name == "USER_OUTPUT" for spec in signature.output_specs), "call specs": program.call_spec, **{spec.target: spec.persistent for spec in signature.input_specs if spec.target}}
program.graph_module.graph = DecomposeTrilPass()(program.graph_module).graph_module.graph
signature = program.graph_signature
inputs = zip(signature.input_specs, [node for node in program.graph.nodes if node.op == "placeholder"], strict=True)
values = [node.meta["val"] for spec, node in inputs if spec.kind.name == "USER_INPUT"]
actual = {"user inputs": [(v.dtype, str(v.shape)) if torch.is_tensor(v) else str(v) for v in values], "user outputs": sum(spec.kind.name == "USER_OUTPUT" for spec in signature.output_specs), "call specs": program.call_spec, **{spec.target: spec.persistent for spec in signature.input_specs if spec.target}}
if actual != expected:
    print("FAULT interface/input-type", f"expected {expected}, found {actual}", sep="\n")
    sys.exit(1)
