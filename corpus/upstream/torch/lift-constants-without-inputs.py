# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
#
# lift_constants_pass breaks graph/undefined: reads 'lifted_tensor_1', and the graph has no such
# node
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import dataclasses
import functools
import torch

aten = torch.ops.aten


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.block = torch.nn.Module()
        self.block.table_5 = torch.tensor([1], dtype=torch.int8)
        self.detach = torch.tensor([1], dtype=torch.int8)

    def forward(self):
        detach = aten.detach.default(self.block.table_5)
        return detach, self.detach


def example_inputs():
    return (), {}


DYNAMIC_SHAPES = None


def graph_signature(program):
    return program.graph_signature


def no_named_constants(program):
    from torch._export.passes.lift_constants_pass import ConstantAttrMap

    return ConstantAttrMap()


def with_constants_as_attributes(the_pass, program):
    """Tracing leaves the tensors that a model makes from literals as attributes."""
    graph, specs = program.graph, program.graph_signature.input_specs
    first_call = next(node for node in graph.nodes if node.op != "placeholder")
    inputs = list(zip(specs, graph.find_nodes(op="placeholder"), strict=True))
    for number, (spec, node) in enumerate(inputs):
        if spec.kind.name == "CONSTANT_TENSOR":
            name = f"_tensor_constant{number}"
            program.graph_module.register_buffer(name, program.constants.pop(spec.target))
            with graph.inserting_before(first_call):
                read = graph.get_attr(name)
            read.meta = {"nn_module_stack": {}, **node.meta}
            node.replace_all_uses_with(read)
            graph.erase_node(node)
            specs.remove(spec)
            program.graph_signature.replace_all_uses(node.name, read.name)
    program.constants.update(the_pass(program.graph_module))
    return program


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


def graph_modules(program):
    return [m for m in program.graph_module.modules() if isinstance(m, torch.fx.GraphModule)]


def undefined_uses(program):
    for module in graph_modules(program):
        defined = set()
        for node in module.graph.nodes:
            for used in node.all_input_nodes:
                if used not in defined:
                    yield f"{node} reads {used}, which is not defined before it"
            defined.add(node)


from torch._export.passes.lift_constants_pass import (
    lift_constants_pass as lift_constants_pass_under_test,
)


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    return program


def run_pass(program):
    result = with_constants_as_attributes(
        functools.partial(
            lift_constants_pass_under_test,
            graph_signature=graph_signature(program),
            constant_attrs=no_named_constants(program),
        ),
        program,
    )
    return as_program(program, result)


def problems(run_pass):
    yield from undefined_uses(run_pass(export()))


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print("FAULT graph/undefined", problem, sep="\n")
    sys.exit(1)
