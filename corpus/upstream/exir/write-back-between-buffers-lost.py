# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# insert_write_back_for_buffers_pass breaks contract/user-check: writes_each_target: nothing writes
# to b_cache
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import dataclasses
import torch
from executorch import exir
from executorch.exir.passes.insert_write_back_for_buffers_pass import (
    insert_write_back_for_buffers_pass,
)


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("cache", torch.tensor([0]))
        self.register_buffer("total", torch.tensor([1]))

    def forward(self):
        self.cache.copy_(self.total)
        return ()


def example_inputs():
    return (), {}


DYNAMIC_SHAPES = None


def writes_each_target(before, after):
    """The emitter drops mutation outputs, so the graph itself must write to what they name."""
    signature = after.graph_signature
    written = {
        node.args[0].name
        for node in after.graph.nodes
        if getattr(getattr(node.target, "_schema", None), "is_mutable", False)
    }
    buffers = {target: name for name, target in signature.inputs_to_buffers.items()}
    targets = [buffers[target] for target in signature.buffers_to_mutate.values()]
    targets += signature.user_inputs_to_mutate.values()
    return ", ".join(f"nothing writes to {name}" for name in targets if name not in written)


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


CHECKS = [writes_each_target]


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    config = exir.EdgeCompileConfig(_check_ir_validity=False)
    program = exir.to_edge(program, compile_config=config).exported_program()
    return program


def run_pass(program):
    result = insert_write_back_for_buffers_pass(program)
    return as_program(program, result)


def problems(run_pass):
    before, after = export(), run_pass(export())
    for check in CHECKS:
        try:
            outcome = check(before, after)
        except Exception as error:
            outcome = repr(error)
        if outcome is False or (outcome and isinstance(outcome, str)):
            yield f"{check.__name__}: {outcome}"


export().validate()
for problem in problems(run_pass):
    print("FAULT contract/user-check", problem, sep="\n")
    sys.exit(1)
