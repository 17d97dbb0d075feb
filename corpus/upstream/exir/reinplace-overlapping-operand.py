# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
#
# reinplace_pass breaks result/fails-to-run: RuntimeError: unsupported operation: some elements of
# the input tensor and the written-to tensor refer to a single memory location. Please clone() the
# tensor before performing the operation.
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import copy
from executorch import exir
import torch

aten = torch.ops.aten


class Model(torch.nn.Module):
    def forward(self, x, y, z, x_1):
        index_put = aten.index_put.default(x_1, [y], z)
        index_put_1 = aten.index_put.default(index_put, [None, None, None, x], index_put)
        return index_put_1


def example_inputs():
    x = torch.tensor([0])
    y = torch.tensor([0])
    z = torch.tensor([[[[1.25]]]])
    x_1 = torch.tensor([[[[1.0625]]]])
    return (x, y, z, x_1), {}


DYNAMIC_SHAPES = None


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


def fails_to_run(program, inputs):
    try:
        observe(program, inputs)
    except Exception as error:
        yield f"{type(error).__name__}: {error}"


from executorch.exir.passes.reinplace import reinplace_pass as reinplace_pass_under_test


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    config = exir.EdgeCompileConfig(_check_ir_validity=False)
    program = exir.to_edge(program, compile_config=config).exported_program()
    return program


def run_pass(program):
    return reinplace_pass_under_test(program) or program


def problems(run_pass):
    program = export()
    inputs = inputs_of(program)
    yield from fails_to_run(run_pass(program), inputs)


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print("FAULT result/fails-to-run", problem, sep="\n")
    sys.exit(1)
