# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
#
# to_edge breaks result/dtype: output 0 after call 1: expected torch.bfloat16, found torch.float32
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import copy
import torch

aten = torch.ops.aten


class Model(torch.nn.Module):
    def forward(self, x):
        div = aten.div.Tensor(x, 2.0)
        return div


def example_inputs():
    x = torch.tensor(1.0, dtype=torch.bfloat16)
    return (x,), {}


DYNAMIC_SHAPES = None


def to_edge(exported_program):
    from executorch.exir import to_edge as convert

    return convert(exported_program).exported_program()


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
        for spec, result in zip(signature.output_specs, results, strict=True):
            if spec.kind.name == "USER_INPUT_MUTATION":
                given[users.index(spec.target)].copy_(result)
            elif spec.kind.name.endswith("MUTATION"):
                state[spec.target].copy_(result)
            else:
                outputs.append(result)
        found = {f"output {number}": value for number, value in enumerate(outputs)}
        found |= {f"input {number}": value for number, value in given.items()}
        found |= {f"state {name}": state.get(name) for name in watched}
        seen |= {f"{what} after call {call}": value for what, value in copied(found).items()}
    return seen


def dtype_of(value):
    return value.dtype if torch.is_tensor(value) else type(value).__name__


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    program = program.run_decompositions()
    return program


def run_pass(program):
    return to_edge(program) or program


def problems(run_pass):
    program = export()
    inputs, what = inputs_of(program), "output 0 after call 1"
    expected = observe(program, inputs)[what]
    actual = observe(run_pass(program), inputs)[what]
    if dtype_of(expected) != dtype_of(actual):
        yield f"{what}: expected {dtype_of(expected)}, found {dtype_of(actual)}"


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print("FAULT result/dtype", problem, sep="\n")
    sys.exit(1)
