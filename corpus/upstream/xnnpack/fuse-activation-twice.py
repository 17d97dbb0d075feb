# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# FuseActivationPass breaks result/values: expected output 0 to have 0.5 at element 0, found 2.75; 1
# of 1 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import dataclasses
import torch
import torch.nn.functional as F
from executorch import exir
from executorch.backends.xnnpack._passes.fuse_activation_pass import FuseActivationPass
from executorch.exir.dialects._ops import ops


class Model(torch.nn.Module):
    def forward(self, x, y):
        add = torch.add(x, y)
        hardtanh = F.hardtanh(add, -0.5, 0.5)
        return torch.relu(hardtanh)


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
    sizes = shape_env_of(program)
    ranges = (
        {k: v for k, v in sizes.var_to_range.items() if k not in sizes.replacements}
        if sizes
        else {}
    )
    program._range_constraints = {**ranges, **program.range_constraints}
    return program


def as_program(program, result):
    """What a pass made of `program`, whether it returned that or edited in place."""
    if isinstance(result, torch.export.ExportedProgram):
        return result
    if hasattr(result, "exported_program"):
        found = result.exported_program
        return found if isinstance(found, torch.export.ExportedProgram) else found()
    if hasattr(result, "graph_module") or isinstance(result, torch.fx.GraphModule):
        return with_module(program, result)
    if isinstance(result, tuple) and isinstance(result[0], torch.fx.GraphModule):
        program._graph_module, program._graph_signature = result[:2]
    return program


x = torch.tensor([1.0])
y = torch.tensor([1.75])
program = torch.export.export(Model(), (x, y))
program = exir.to_edge(program).exported_program()
expected = program.module()(x, y)
the_pass = FuseActivationPass(program)
result = the_pass(program.graph_module)
graph = result.graph_module.graph
for node in list(graph.nodes):
    if (limits := FuseActivationPass.get_fused_activation(node)):
        with graph.inserting_after(node):
            clamp = graph.call_function(ops.edge.aten.clamp.default)
        clamp.meta["val"] = node.meta["val"]
        node.replace_all_uses_with(clamp)
        clamp.args = (node, float(limits.output_min), float(limits.output_max))
result.graph_module.recompile()
program = as_program(program, result)
actual = program.module()(x, y)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
