# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# ConvertDtypePass breaks op/invalid-arguments: higher_order.while_loop: the subgraph's input arg
# must be i64, and is i32
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import dataclasses
import itertools
import operator
import torch
import types
from executorch import exir
from executorch.backends.transforms.convert_dtype_pass import ConvertDtypePass


aten = torch.ops.aten


class Model(torch.nn.Module):
    def forward(self, x, y):
        def while_loop_cond_graph(arg, arg_1):
            lt = aten.lt.Scalar(arg, 3)
            return lt

        def while_loop_body_graph(arg_2, arg_1_1):
            add = aten.add.Tensor(arg_2, 1)
            tanh = aten.tanh.default(arg_1_1)
            _to_copy = aten._to_copy.default(tanh, dtype=torch.float16)
            return (add, _to_copy)

        getitem, _ = torch.while_loop(while_loop_cond_graph, while_loop_body_graph, (y, x))
        return getitem


def example_inputs():
    x = torch.tensor(
        [[[1.0, 0.6875], [0.5625, 1.6875]], [[0.3125, -0.5625], [-1.125, -1.8125]]],
        dtype=torch.float16
    )
    y = torch.tensor(1)
    return (x, y), {}


DYNAMIC_SHAPES = None


def wide_integers(program):
    return torch.int64


def narrow_integers(program):
    return torch.int32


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


def graph_modules(program):
    return [m for m in program.graph_module.modules() if isinstance(m, torch.fx.GraphModule)]


def all_nodes(program):
    return [node for module in graph_modules(program) for node in module.graph.nodes]


def infer(node):
    """What a call gives on its operands' recorded fake tensors."""

    def recorded(operand):
        if operand.op != "get_attr":
            return operand.meta["val"]
        return operator.attrgetter(operand.target)(operand.graph.owning_module)

    args, kwargs = torch.fx.node.map_arg((node.args, node.kwargs), recorded)
    values = torch.utils._pytree.tree_leaves((args, kwargs, node.meta.get("val")))
    mode = next((v.fake_mode for v in values if hasattr(v, "fake_mode")), None)
    mode = mode or torch._subclasses.FakeTensorMode()
    mode.allow_non_fake_inputs = True
    with mode, torch._dispatch.python.enable_python_dispatcher(), torch.no_grad():
        return node.target(*args, **kwargs)


def rejected_calls(program):
    for node in all_nodes(program):
        try:
            if node.op == "call_function":
                infer(node)
        except Exception as error:
            yield f"{node.format_node()}: {error}"


def copied(values):
    """Tensors that share storage do so in the copy too."""
    return copy.deepcopy({k: v.detach() if torch.is_tensor(v) else v for k, v in values.items()})


@torch.no_grad()
def calls_of(program, inputs, state, run, may_write=True):
    """Calls it again and again, and gives the outputs, inputs and state after each call."""
    signature = program.graph_signature
    users = [spec.arg.name for spec in signature.input_specs if spec.kind.name == "USER_INPUT"]
    while True:
        given = list(copied(dict(enumerate(inputs))).values()) if may_write else inputs
        rest = iter(given)
        args = [state[s.target] if s.target else next(rest) for s in signature.input_specs]
        outputs = []
        written = {}  # `module()` returns these as they were when written.
        for spec, result in zip(signature.output_specs, run(*args), strict=True):
            if spec.kind.name.endswith("MUTATION") and any(result is arg for arg in args):
                written[id(result)] = result.clone()
            if spec.kind.name == "USER_INPUT_MUTATION":
                given[users.index(spec.target)].copy_(result)
            elif spec.kind.name.endswith("MUTATION"):
                state[spec.target].copy_(result)
            else:
                outputs.append(written.get(id(result), result))
        yield types.SimpleNamespace(outputs=outputs, inputs=given, state=state)


def results_of(program, inputs, calls=1, seed=0):
    for module in graph_modules(program):
        module.recompile()
    state = copied({**program.constants, **program.state_dict})
    torch.default_generator.manual_seed(seed)
    series = calls_of(program, inputs, state, program.graph_module.forward)
    return next(itertools.islice(series, calls - 1, None))


def fails_to_run(program, inputs, calls=1):
    try:
        results_of(program, inputs, calls)
    except Exception as error:
        yield f"{type(error).__name__}: {error}"


def inputs_of(program):
    return torch.utils._pytree.tree_leaves(program.example_inputs)


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    config = exir.EdgeCompileConfig(_check_ir_validity=False)
    program = exir.to_edge(program, compile_config=config).exported_program()
    return program


def run_pass(program):
    result = ConvertDtypePass(src_dtype=wide_integers(program), dst_dtype=narrow_integers(program))(program.graph_module)
    return with_module(program, result)


def problems(run_pass):
    after = run_pass(export())
    yield from rejected_calls(after)
    yield from fails_to_run(after, inputs_of(after))


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print('FAULT op/invalid-arguments', problem, sep="\n")
    sys.exit(1)
