# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
#
# reinplace breaks crash/exception: AttributeError: 'NoneType' object has no attribute
# 'ignore_fresh_unbacked_symbols'
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import copy
import dataclasses
import torch

aten = torch.ops.aten


class Model(torch.nn.Module):
    def forward(self, x, y):
        def while_loop_cond_graph(arg, arg_1):
            lt = aten.lt.Scalar(arg, 3)
            return lt

        def while_loop_body_graph(arg_2, arg_1_1):
            add = aten.add.Tensor(arg_2, 1)
            neg = aten.neg.default(arg_1_1)
            return (add, neg)

        getitem, _ = torch.while_loop(while_loop_cond_graph, while_loop_body_graph, (y, x))
        return getitem


def example_inputs():
    x = torch.tensor([[[[1.0, 0.6875], [0.5625, 1.6875]], [[0.3125, -0.5625], [-1.125, -1.8125]]]])
    y = torch.tensor(1)
    return (x, y), {}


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


def copied(values):
    """Tensors that share storage do so in the copy too."""
    return copy.deepcopy({k: v.detach() if torch.is_tensor(v) else v for k, v in values.items()})


def inputs_of(program):
    return torch.utils._pytree.tree_leaves(program.example_inputs)


def with_sample_inputs(the_pass, program):
    state, rest = copied({**program.constants, **program.state_dict}), iter(inputs_of(program))
    specs = program.graph_signature.input_specs
    samples = [state[spec.target] if spec.target else next(rest) for spec in specs]
    return with_module(program, the_pass(program.graph_module, *samples))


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


from torch.fx.passes.reinplace import reinplace as reinplace_under_test


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    program = program.run_decompositions()
    return program


def run_pass(program):
    result = with_sample_inputs(reinplace_under_test, program)
    return as_program(program, result)


def problems(run_pass):
    program = export()
    try:
        run_pass(program)
    except BaseException as error:
        traceback.print_exc()
        while error.__cause__:
            error = error.__cause__
        if type(error).__name__ != "AttributeError":
            raise
        yield repr(error)


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print("FAULT crash/exception", problem, sep="\n")
    sys.exit(1)
