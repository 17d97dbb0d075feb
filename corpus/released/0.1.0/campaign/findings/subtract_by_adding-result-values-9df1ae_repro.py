# Seen with PyTorch 2.14.1+cu130.
#
# subtract_by_adding breaks result/values: output 0 after call 1: expected 1.0 at [0], found 0.0
# (rtol 2e-06, atol 2e-06)
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import copy
import dataclasses
import importlib.util
from pathlib import Path
import torch

aten = torch.ops.aten


class Model(torch.nn.Module):
    def forward(self, x):
        sub = aten.sub.Tensor(x, x, alpha=0)
        return sub


def example_inputs():
    x = torch.tensor([1.0])
    return (x,), {}


DYNAMIC_SHAPES = None


def load_file(path):
    sys.path.append(str(Path(path).parent))
    name = Path(path).stem + ("_pass" if Path(path).stem in sys.modules else "")
    spec = importlib.util.spec_from_file_location(name, path)
    sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[name])
    return sys.modules[name]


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


def inputs_of(program):
    return torch.utils._pytree.tree_leaves(program.example_inputs)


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


sys.path.append("/fxsmith/bridge")  # For the pass's own imports.
file_1 = load_file("/project/user_passes.py")
subtract_by_adding_under_test = file_1.subtract_by_adding


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    program = program.run_decompositions()
    return program


def run_pass(program):
    result = subtract_by_adding_under_test(program.graph_module)
    return with_module(program, result)


def problems(run_pass):
    program = export()
    inputs, what = inputs_of(program), "output 0 after call 1"
    expected = observe(program, inputs)[what]
    actual = observe(run_pass(program), inputs)[what]
    if values_differ(expected, actual, rtol=2e-06, atol=2e-06):
        yield f"{what}: expected {expected}, found {actual}"


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print("FAULT result/values", problem, sep="\n")
    sys.exit(1)
