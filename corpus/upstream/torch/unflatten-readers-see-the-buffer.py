# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
#
# unflatten breaks layout/dim-order: output 0 after call 1: expected strides [2, 1], found [1, 2],
# for sizes [2, 2]
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import copy
import torch

aten = torch.ops.aten


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer(
            "cache", torch.tensor([[0.3125, -1.5625], [0.25, -0.875]]), persistent=False
        )

    def forward(self, x):
        permute = aten.permute.default(x, [-1, 0])
        permute_1 = aten.permute.default(permute, [-1, 0])
        self.cache.copy_(permute)
        return permute_1


def example_inputs():
    x = torch.tensor([[1.0, 0.6875], [0.5625, 1.6875]])
    return (x,), {}


DYNAMIC_SHAPES = None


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


def unflatten(exported_program):
    return export_like(exported_program, torch.export.unflatten(exported_program))


def orders_differ(expected, actual):
    """Dimensions of size 1, broadcast ones and empty tensors have no place in memory."""
    strides = zip(expected.shape, expected.stride(), actual.stride(), strict=False)
    pairs = sorted((int(a), int(b)) for size, a, b in strides if size > 1 and a != 0 and b != 0)
    return expected.numel() > 0 and [b for _, b in pairs] != sorted(b for _, b in pairs)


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


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    program = program.run_decompositions()
    return program


def run_pass(program):
    return unflatten(program) or program


def problems(run_pass):
    program = export()
    inputs, what = inputs_of(program), "output 0 after call 1"
    expected = observe(program, inputs)[what]
    actual = observe(run_pass(program), inputs)[what]
    if orders_differ(expected, actual):
        yield f"{what}: expected strides {expected.stride()}, found {actual.stride()}"


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print("FAULT layout/dim-order", problem, sep="\n")
    sys.exit(1)
