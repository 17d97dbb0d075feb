# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
#
# DecomposeSliceScatterPass breaks interface/input-type: expected user input 1 to be f32[s0,1,1],
# found f32[3,1,1]
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import dataclasses
import torch

aten = torch.ops.aten


class Model(torch.nn.Module):
    def forward(self, x, y):
        slice_scatter = aten.slice_scatter.default(y, x, 0, 1, 2)
        return slice_scatter


def example_inputs():
    x = torch.tensor([[[1.0]]])
    y = torch.tensor([[[1.75]], [[-1.75]], [[2.0]]])
    return (x, y), {}


DYNAMIC_SHAPES = {"x": None, "y": {0: torch.export.Dim.AUTO(min=2, max=8)}}


def is_edge(program):
    return bool(program.dialect == "EDGE")


def keep_scalar_outputs(program, values_before):
    """Arm's scalars have shape [1], and a delegate writes them into outputs of the old shape."""
    from executorch.exir.dialects._ops import ops

    output = program.graph.output_node()
    nodes = list(output.args[0])
    for number, (node, before) in enumerate(zip(nodes, values_before, strict=False)):
        after = getattr(node, "meta", {}).get("val")
        if not (torch.is_tensor(before) and torch.is_tensor(after) and before.dim() < after.dim()):
            continue
        if {str(size) for size in (*before.shape, *after.shape)} == {"1"}:
            with program.graph.inserting_before(output):
                arguments = (node, list(before.shape))
                nodes[number] = program.graph.call_function(
                    ops.edge.aten.view_copy.default, arguments
                )
            nodes[number].meta["val"] = after.reshape(before.shape)
            program.graph_signature.output_specs[number].arg.name = nodes[number].name
    output.args = (tuple(nodes),)


def as_arms_manager(the_pass, program):
    """An edge program goes the backend's way, and any other that of the annotation pipeline."""
    from executorch.backends.arm._passes.arm_pass_manager import _ExportedProgramGraphPassAdapter

    if not is_edge(program):
        the_pass.is_tfa_pass = True  # What `tfa_pass=True` does, which not every class takes.
        return the_pass(program.graph_module)
    outputs = [getattr(node, "meta", {}).get("val") for node in program.graph.output_node().args[0]]
    result = _ExportedProgramGraphPassAdapter(the_pass)(program)
    if result.modified:
        keep_scalar_outputs(result.exported_program, outputs)
    return result


def tosa_spec(program, profiles="FP+INT"):
    from executorch.backends.arm.tosa.specification import TosaSpecification

    return TosaSpecification.create_from_string(f"TOSA-1.0+{profiles}")


def shape_env_of(program):
    values = torch.utils._pytree.tree_leaves([n.meta.get("val") for n in program.graph.nodes])
    return next((v.fake_mode.shape_env for v in values if hasattr(v, "fake_mode")), None)


def tosa_context(program, profiles="FP+INT"):
    from executorch.backends.arm.tosa.specification import TosaLoweringContext

    return TosaLoweringContext(tosa_spec(program, profiles), shape_env_of(program))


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


def placeholders(program):
    return [node for node in program.graph.nodes if node.op == "placeholder"]


def interface_of(program):
    signature = program.graph_signature
    inputs = zip(signature.input_specs, placeholders(program), strict=True)
    values = [node.meta["val"] for spec, node in inputs if spec.kind.name == "USER_INPUT"]
    return {
        "user inputs": [(v.dtype, str(v.shape)) if torch.is_tensor(v) else str(v) for v in values],
        "user outputs": sum(spec.kind.name == "USER_OUTPUT" for spec in signature.output_specs),
        "call specs": program.call_spec,
        **{spec.target: spec.persistent for spec in signature.input_specs if spec.target},
    }


def changed_interface(before, after):
    was, now = interface_of(before), interface_of(after)
    for what in was:
        if now.get(what) is not None and was[what] is not None and was[what] != now[what]:
            yield f"{what}: {was[what]} before the pass, {now[what]} after it"


from executorch.backends.arm._passes.decompose_slice_scatter_pass import DecomposeSliceScatterPass


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    return program


def run_pass(program):
    with tosa_context(program):
        result = as_arms_manager(DecomposeSliceScatterPass(), program)
    return as_program(program, result)


def problems(run_pass):
    yield from changed_interface(export(), run_pass(export()))


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print("FAULT interface/input-type", problem, sep="\n")
    sys.exit(1)
