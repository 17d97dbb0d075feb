# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
#
# ConvertConv1dToConv2dPass breaks mutation/shape: expected a tensor that broadcasts to 'cache',
# which is f32[2,2,1,1], found f32[2,2,1]
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import dataclasses
from executorch import exir
import torch

aten = torch.ops.aten


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("cache", torch.tensor([[[0.3125], [-1.5625]], [[0.25], [-0.875]]]))

    def forward(self, x, y, z):
        convolution = aten.convolution.default(y, self.cache, x, [1], [1], [1], False, [0], 1)
        self.cache.copy_(z)
        return convolution


def example_inputs():
    x = torch.tensor([1.0, 0.6875])
    y = torch.tensor([[[1.75], [-1.75]], [[2.0], [0.25]]])
    z = torch.tensor([[[1.25], [2.0]], [[-0.9375], [1.375]]])
    return (x, y, z), {}


DYNAMIC_SHAPES = None


def shape_env_of(program):
    values = torch.utils._pytree.tree_leaves([n.meta.get("val") for n in program.graph.nodes])
    return next((v.fake_mode.shape_env for v in values if hasattr(v, "fake_mode")), None)


def with_module(program, result):
    """Takes over a pass's graph module and renames the specs by position, as `transform` does."""
    module = getattr(result, "graph_module", result)
    if isinstance(module, torch.fx.GraphModule):
        program._graph_module = module
    signature = program.graph_signature
    renamed = {}
    inputs = [node for node in program.graph.nodes if node.op == "placeholder"]
    outputs = torch.utils._pytree.tree_leaves(
        [n.args for n in program.graph.find_nodes(op="output")]
    )
    for specs, nodes in (signature.input_specs, inputs), (signature.output_specs, outputs):
        for spec, node in zip(specs, nodes, strict=True) if len(specs) == len(nodes) else ():
            if spec.kind.name == "USER_INPUT_MUTATION":
                spec.target = renamed.get(spec.target, spec.target)
            if spec.arg.name and isinstance(node, torch.fx.Node):
                renamed.setdefault(spec.arg.name, node.name)
                spec.arg = dataclasses.replace(spec.arg, name=node.name)
    ranges = getattr(shape_env_of(program), "var_to_range", {})
    program._range_constraints = {**ranges, **program.range_constraints}
    return program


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


from executorch.backends.transforms.convert_conv1d_to_conv2d_pass import ConvertConv1dToConv2dPass


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    config = exir.EdgeCompileConfig(_check_ir_validity=False)
    program = exir.to_edge(program, compile_config=config).exported_program()
    return program


def run_pass(program):
    result = ConvertConv1dToConv2dPass(program)(program.graph_module)
    return with_module(program, result)


def problems(run_pass):
    yield from wrong_mutations(run_pass(export()))


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print("FAULT mutation/shape", problem, sep="\n")
    sys.exit(1)
