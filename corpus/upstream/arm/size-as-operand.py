# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
#
# ScalarsToAttributePass breaks crash/exception: TypeError: Expected a FakeTensor in meta["val"] of
# node sym_size, but got SymInt
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import dataclasses
import torch

aten = torch.ops.aten


class Model(torch.nn.Module):
    def forward(self, x, y, z):
        add = aten.add.Tensor(y, 0)
        sym_size = x.size(0)
        sub = aten.sub.Tensor(z, sym_size)
        return sub, add


def example_inputs():
    x = torch.tensor([[[[1.0]]], [[[0.6875]]], [[[0.5625]]], [[[1.6875]]]])
    y = torch.tensor([[1.75]])
    z = torch.tensor([[1.25]])
    return (x, y, z), {}


DYNAMIC_SHAPES = {"x": {0: torch.export.Dim.AUTO(min=2, max=8)}, "y": None, "z": None}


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


from executorch.backends.arm._passes.rewrite_inplace_arithmetic_pass import (
    RewriteInplaceArithmeticPass,
)
from executorch.backends.arm._passes.scalars_to_attribute_pass import ScalarsToAttributePass


def run_earlier_pass_1(program):
    with tosa_context(program):
        result = as_arms_manager(RewriteInplaceArithmeticPass(), program)
    return as_program(program, result)


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    program = run_earlier_pass_1(program)
    return program


def run_pass(program):
    with tosa_context(program):
        result = as_arms_manager(ScalarsToAttributePass(), program)
    return as_program(program, result)


def problems(run_pass):
    program = export()
    try:
        run_pass(program)
    except BaseException as error:
        traceback.print_exc()
        while error.__cause__:
            error = error.__cause__
        if type(error).__name__ != "TypeError":
            raise
        yield repr(error)


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print("FAULT crash/exception", problem, sep="\n")
    sys.exit(1)
