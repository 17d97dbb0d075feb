# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
#
# _fuse_linear_bn_ breaks result/values: output 0 after call 2: expected 6.512844562530518 at [0,
# 0], found 2.851670026779175 (rtol 2e-06, atol 2.7e-05)
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import copy
import ctypes
import dataclasses
import re
import zlib
import torch

aten = torch.ops.aten


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.lifted_tensor_1 = torch.nn.Parameter(torch.tensor([[1.9375]]))
        self.register_buffer("cache", torch.tensor([0.3125]))
        self.register_buffer("cache_11", torch.tensor([1.1875]), persistent=False)
        self.register_buffer("cache_12", torch.tensor([-0.375]))
        self.register_buffer("cache_13", torch.tensor([0.5]), persistent=False)

    def forward(self, x, y):
        linear = aten.linear.default(y, self.lifted_tensor_1)
        batch_norm = aten.batch_norm.default(
            linear,
            self.cache,
            self.cache_11,
            self.cache_12,
            self.cache_13,
            False,
            0.1,
            1e-05,
            False,
        )
        aten.copy_.default(self.cache, x)
        return batch_norm


def example_inputs():
    x = torch.tensor([1.0])
    y = torch.tensor([[1.75]])
    return (x, y), {}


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
        checksum = zlib.crc32(ctypes.string_at(dense.data_ptr(), dense.nbytes))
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


def export_like(program, module):
    """Exports `module` with the inputs and the dynamic sizes that `program` has."""
    users = {s.arg.name for s in program.graph_signature.input_specs if s.kind.name == "USER_INPUT"}
    recorded = [node.meta.get("val") for node in program.graph.nodes if node.name in users]
    shapes = torch.export.ShapesCollection()
    for example, value in zip(inputs_of(program), recorded, strict=True):
        sizes = enumerate(getattr(value, "shape", ()))
        if dynamic := {dim: torch.export.Dim.AUTO for dim, n in sizes if not isinstance(n, int)}:
            shapes[example] = dynamic
    return torch.export.export(module, *program.example_inputs, dynamic_shapes=shapes or None)


def on_unlifted_module(the_pass, program):
    """For a pass that looks for weights among a module's attributes."""
    module = program.module(check_guards=False)
    untouched = describe_graph(module, {})
    module = the_pass(module) or module
    return program if describe_graph(module, {}) == untouched else export_like(program, module)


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


def shape_of(value):
    return list(value.shape) if torch.is_tensor(value) else None


def values_differ(expected, actual, rtol=0, atol=0, finite_only=False):
    if not torch.is_tensor(expected) and not isinstance(expected, int | float):
        return torch.is_tensor(actual) or expected != actual
    if actual is None or shape_of(expected) != shape_of(actual):
        return True
    rounds = rtol or atol or not torch.is_tensor(expected) or expected.is_floating_point()
    wide = torch.complex128 if torch.as_tensor(expected).is_complex() else torch.float64
    expected, actual = (
        torch.as_tensor(v, dtype=wide if rounds else None) for v in (expected, actual)
    )
    close = torch.isclose(actual.to(expected.dtype), expected, rtol, atol, equal_nan=True)
    if rtol or atol:
        close |= ~expected.isfinite()
    if finite_only:
        close |= ~(expected.isfinite() & actual.isfinite())
    return not close.all()


def copied(values):
    """Tensors that share storage do so in the copy too."""
    return copy.deepcopy({k: v.detach() if torch.is_tensor(v) else v for k, v in values.items()})


def graph_modules(program):
    return [m for m in program.graph_module.modules() if isinstance(m, torch.fx.GraphModule)]


@torch.no_grad()
def observe(program, inputs, watched=(), seed=0, run=None):
    """The outputs, the inputs and the watched state after each of two calls."""
    for module in () if run else graph_modules(program):
        module.recompile()
    signature = program.graph_signature
    seen = {}
    state = copied({**program.constants, **program.state_dict})
    users = [spec.arg.name for spec in signature.input_specs if spec.kind.name == "USER_INPUT"]
    torch.default_generator.manual_seed(seed)
    for call in 1, 2:
        given = copied(dict(enumerate(inputs)))
        rest = iter(given.values())
        args = [state[s.target] if s.target else next(rest) for s in signature.input_specs]
        results, outputs = (run or program.graph_module.forward)(*args), []
        written = {}  # `module()` returns these as they were when written.
        for spec, result in zip(signature.output_specs, results, strict=True):
            if spec.kind.name.endswith("MUTATION") and any(result is arg for arg in args):
                written[id(result)] = result.clone()
            if spec.kind.name == "USER_INPUT_MUTATION":
                given[users.index(spec.target)].copy_(result)
            elif spec.kind.name.endswith("MUTATION"):
                state[spec.target].copy_(result)
            else:
                outputs.append(written.get(id(result), result))
        found = {f"output {number}": value for number, value in enumerate(outputs)}
        found |= {f"input {number}": value for number, value in given.items()}
        found |= {f"state {name}": state.get(name) for name in watched}
        seen |= {f"{what} after call {call}": value for what, value in copied(found).items()}
    return seen


from torchao.quantization.pt2e.utils import _fuse_linear_bn_ as _fuse_linear_bn__under_test


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    return program


def run_pass(program):
    result = on_unlifted_module(_fuse_linear_bn__under_test, program)
    return as_program(program, result)


def problems(run_pass):
    program = export()
    inputs, what = inputs_of(program), "output 0 after call 2"
    expected = observe(program, inputs)[what]
    actual = observe(run_pass(program), inputs)[what]
    if values_differ(expected, actual, rtol=2e-06, atol=2.7e-05):
        yield f"{what}: expected {expected}, found {actual}"


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print("FAULT result/values", problem, sep="\n")
    sys.exit(1)
