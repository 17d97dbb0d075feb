# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# ConvertConv1dToConv2dPass breaks mutation/shape: expected a tensor that broadcasts to 'cache',
# which is f32[2,2,1,1], found f32[2,2,1]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.transforms.convert_conv1d_to_conv2d_pass import ConvertConv1dToConv2dPass


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("cache", torch.tensor([[[0.3125], [-1.5625]], [[0.25], [-0.875]]]))

    def forward(self, x, y, z):
        convolution = torch.convolution(y, self.cache, x, [1], [1], [1], False, [0], 1)
        self.cache.copy_(z)
        return convolution


def placeholders(program):
    return [node for node in program.graph.nodes if node.op == "placeholder"]


def wrong_mutations(program):
    signature = program.graph_signature
    inputs = zip(signature.input_specs, placeholders(program), strict=True)
    targets = {(f"{s.kind.name}_MUTATION", s.target or n.name): n.meta["val"] for s, n in inputs}
    for spec, node in zip(signature.output_specs, program.graph.output_node().args[0], strict=True):
        if not spec.kind.name.endswith("MUTATION"):
            continue
        target, value = (
            targets.get((spec.kind.name, spec.target)),
            getattr(node, "meta", {}).get("val"),
        )
        try:
            value.expand(target.shape)
            fits = torch.can_cast(value.dtype, target.dtype) or spec.kind.name == "BUFFER_MUTATION"
        except (AttributeError, RuntimeError):
            fits = False
        if not fits:
            yield f"{value} cannot be written to {spec.target}, which is {target}"


x = torch.tensor([1.0, 0.6875])
y = torch.tensor([[[1.75], [-1.75]], [[2.0], [0.25]]])
z = torch.tensor([[[1.25], [2.0]], [[-0.9375], [1.375]]])
program = torch.export.export(Model(), (x, y, z))
edge = exir.to_edge(program)
program = edge.exported_program()
assert not any(wrong_mutations(program))
program = edge.transform([ConvertConv1dToConv2dPass(program)]).exported_program()
for problem in wrong_mutations(program):
    print("FAULT mutation/shape", problem, sep="\n")
    sys.exit(1)
