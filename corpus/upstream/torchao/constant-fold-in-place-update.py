# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# constant_fold breaks result/state: expected 'total' after the call to be there, found it gone
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import ctypes
import dataclasses
import itertools
import re
import torch
import types
import zlib
from torchao.quantization.pt2e.constant_fold import constant_fold


aten = torch.ops.aten


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.block = torch.nn.Module()
        self.block.register_buffer("total", torch.tensor([1.625]))
        self.register_buffer("total", torch.tensor([-1.5]), persistent=False)

    def forward(self):
        add_ = aten.add_.Tensor(self.total, self.block.total)
        return add_


def example_inputs():
    return (), {}


DYNAMIC_SHAPES = None


def describe_value(value, with_data=False):
    if isinstance(value, list | tuple):
        return [describe_value(item, with_data) for item in value]
    if isinstance(value, torch.fx.GraphModule):
        return describe_graph(value, {})
    if not torch.is_tensor(value):
        return type(value).__name__ if isinstance(value, torch.nn.Module) else repr(value)
    sizes = [repr(size) for size in value.shape]
    strides = [repr(n) for size, n in zip(sizes, value.stride(), strict=True) if size != "1"]
    checksum = None
    if with_data and not hasattr(value, "fake_mode") and not value.is_meta:
        dense = value.detach().resolve_conj().contiguous()
        checksum = zlib.crc32((ctypes.c_char * dense.nbytes).from_address(dense.data_ptr()))
    return [value.dtype, sizes, [] if "0" in sizes else strides, checksum]


def describe_graph(module, numbers):
    places = {node: number for number, node in enumerate(module.graph.nodes)}
    numbers.update((node.name, number) for node, number in places.items())
    described = [len(numbers)]
    for node in places:
        uses = torch.fx.node.map_arg((node.args, node.kwargs), lambda n: f"%{places.get(n)}")
        target = None if node.op == "placeholder" else node.target
        value = node.meta.get("val") if node.op != "output" else None
        if node.op in ("get_attr", "call_module"):
            target, value = None, module
            for name in node.target.split("."):
                value = getattr(value, name, None)
        keywords = [(key, describe_value(uses[1][key])) for key in sorted(uses[1])]
        # Each retrace gives new numbers to the sizes that depend on data.
        text = re.sub(r"\b(u|zuf)\d+", "u", repr(describe_value(value, node.op == "get_attr")))
        described.append((node.op, target, describe_value(uses[0], True), keywords, text))
    return described


def inputs_of(program):
    return torch.utils._pytree.tree_leaves(program.example_inputs)


def dim_like(size):
    most = size.node.shape_env.bound_sympy(size.node.expr).upper
    return torch.export.Dim.AUTO(max=int(most)) if most.is_Integer else torch.export.Dim.AUTO


def export_like(program, module):
    """Exports `module` with the inputs and the dynamic sizes that `program` has."""
    users = {s.arg.name for s in program.graph_signature.input_specs if s.kind.name == "USER_INPUT"}
    recorded = [node.meta.get("val") for node in program.graph.nodes if node.name in users]
    shapes = torch.export.ShapesCollection()
    for example, value in zip(inputs_of(program), recorded, strict=True):
        sizes = enumerate(getattr(value, "shape", ()))
        if dynamic := {dim: dim_like(size) for dim, size in sizes if not isinstance(size, int)}:
            shapes[example] = dynamic
    return torch.export.export(module, *program.example_inputs, dynamic_shapes=shapes or None)


def on_unlifted_module(the_pass, program):
    """For a pass that looks for weights among a module's attributes."""
    module = program.module(check_guards=False)
    untouched = describe_graph(module, {})
    result = the_pass(module)
    module = (
        result if isinstance(result, torch.nn.Module) else getattr(result, "graph_module", module)
    )
    return program if describe_graph(module, {}) == untouched else export_like(program, module)


def as_inductor_compiles(program):
    from torch._guards import detect_fake_mode
    from torch._inductor.virtualized import V

    recorded = [node.meta.get("val") for node in program.graph.nodes]
    return V.set_fake_mode(detect_fake_mode(recorded) or torch._subclasses.FakeTensorMode())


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


def graph_modules(program):
    return [m for m in program.graph_module.modules() if isinstance(m, torch.fx.GraphModule)]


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


def other_dtype(expected, actual):
    was, now = (getattr(value, "dtype", type(value).__name__) for value in (expected, actual))
    if was != now:
        yield f"expected {was}, found {now}"


def values_differ(expected, actual, atol=0, element=None):
    """NaN and infinity equal only themselves."""
    if not all(isinstance(v, torch.Tensor | int | float | complex) for v in (expected, actual)):
        return torch.is_tensor(expected) or torch.is_tensor(actual) or expected != actual
    was, now = (torch.as_tensor(v, dtype=torch.cdouble).resolve_conj() for v in (expected, actual))
    if was.shape != now.shape:
        return True
    close = torch.view_as_real(now).isclose(torch.view_as_real(was), 0, atol, True).all(-1)
    if not atol and torch.is_tensor(expected) and expected.dtype == torch.int64:
        close &= expected == actual  # Doubles merge large integers.
    return not (close if element is None else close.flatten()[element]).all()


def other_values(expected, actual, atol=0, element=None):
    if values_differ(expected, actual, atol, element):
        yield f"expected {expected}, found {actual}"


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    return program


def run_pass(program):
    with as_inductor_compiles(program):
        result = on_unlifted_module(constant_fold, program)
    return as_program(program, result)


def problems(run_pass):
    program = export()
    inputs = inputs_of(program)
    expected = results_of(program, inputs).state.get('total')
    actual = results_of(run_pass(program), inputs).state.get('total')
    yield from (*other_dtype(expected, actual), *other_values(expected, actual))


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print('FAULT result/state', problem, sep="\n")
    sys.exit(1)
