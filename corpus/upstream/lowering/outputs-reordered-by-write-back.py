# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
#
# to_executorch breaks result/dtype: input 0 after call 1: expected torch.float32, found torch.int8
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import copy
import dataclasses
from executorch import exir
import torch

aten = torch.ops.aten


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = torch.nn.Module()
        self.layers.add_module("0", torch.nn.Module())
        getattr(self.layers, "0").attn = torch.nn.Module()
        getattr(self.layers, "0").attn.register_buffer("total", torch.tensor([1], dtype=torch.int8))

    def forward(self, x, y):
        _to_copy = aten._to_copy.default(getattr(self.layers, "0").attn.total)
        aten.copy_.default(x, y)
        getattr(self.layers, "0").attn.total.copy_(_to_copy)
        return ()


def example_inputs():
    x = torch.tensor([1.0])
    y = torch.tensor([1.75])
    return (x, y), {}


DYNAMIC_SHAPES = None


def to_executorch():
    from executorch.exir import ExecutorchBackendConfig

    return ExecutorchBackendConfig()


def store_first_values(module):
    """ExecuTorch stores a mutable buffer's first value only on request."""
    from torch.fx.passes.infra.pass_base import PassResult

    for node in module.graph.find_nodes(op="placeholder"):
        node.meta["et_init_buffer"] = True
    return PassResult(module, False)


def emit(program, subject):
    """`subject` is a backend config, a memory planner or a partitioner."""
    from executorch import exir

    config = exir.ExecutorchBackendConfig()
    unverified = exir.EdgeCompileConfig(_check_ir_validity=False)
    if hasattr(subject, "partition"):
        edge = exir.to_edge_transform_and_lower(program, None, [subject], None, unverified)
    else:
        edge = exir.EdgeProgramManager(program, compile_config=unverified)
        is_config = isinstance(subject, exir.ExecutorchBackendConfig)
        config = (
            subject if is_config else exir.ExecutorchBackendConfig(memory_planning_pass=subject)
        )
    passes = [*config.passes, store_first_values]
    return edge.to_executorch(
        dataclasses.replace(config, passes=passes, emit_mutable_buffer_names=True)
    )


def inputs_of(program):
    return torch.utils._pytree.tree_leaves(program.example_inputs)


def has_planned_outputs(emitted):
    plan = emitted.executorch_program.execution_plan[0]
    return all(getattr(plan.values[number].val, "allocation_info", 1) for number in plan.outputs)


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


def observe_emitted(emitted, inputs, watched=(), seed=0):
    """As `observe`. The runtime returns mutated inputs before the outputs."""
    if isinstance(emitted, torch.export.ExportedProgram):
        return observe(emitted, inputs, watched, seed)
    from executorch.extension.pybindings import portable_lib

    seen = {}
    signature = emitted.exported_program().graph_signature
    users = [spec.arg.name for spec in signature.input_specs if spec.kind.name == "USER_INPUT"]
    returned = [spec for spec in signature.output_specs if spec.kind.name != "BUFFER_MUTATION"]
    data = emitted.buffer  # The runtime does not keep it alive.
    # Only a method shows its state, and only a module gives unplanned outputs their memory.
    if has_planned_outputs(emitted):
        loaded = portable_lib._load_program_from_buffer(data)
        method = loaded.load_method("forward")
    else:
        method = portable_lib._load_for_executorch_from_buffer(data)
    for call in 1, 2:
        given = [value.detach().clone() if torch.is_tensor(value) else value for value in inputs]
        found, outputs = {f"input {number}": value for number, value in enumerate(given)}, []
        for spec, result in zip(returned, method(given), strict=True):
            if spec.kind.name == "USER_INPUT_MUTATION":
                found[f"input {users.index(spec.target)}"] = result
            else:
                outputs.append(result)
        found |= {f"output {number}": value for number, value in enumerate(outputs)}
        found |= {f"state {name}": method.get_attribute(name) for name in watched}
        seen |= {f"{what} after call {call}": value for what, value in copied(found).items()}
    return seen


def dtype_of(value):
    return value.dtype if torch.is_tensor(value) else type(value).__name__


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    config = exir.EdgeCompileConfig(_check_ir_validity=False)
    program = exir.to_edge(program, compile_config=config).exported_program()
    return program


def run_pass(program):
    return emit(program, to_executorch())


def problems(run_pass):
    program = export()
    inputs, what = inputs_of(program), "input 0 after call 1"
    expected = observe_emitted(program, inputs)[what]
    actual = observe_emitted(run_pass(program), inputs)[what]
    if dtype_of(expected) != dtype_of(actual):
        yield f"{what}: expected {dtype_of(expected)}, found {dtype_of(actual)}"


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print("FAULT result/dtype", problem, sep="\n")
    sys.exit(1)
