# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# to_executorch breaks result/state: expected 'layers.0.cache' after the call to have 0.0625 at
# element 0, found 0.0; 1 of 1 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import contextlib
import copy
import dataclasses
import functools
import itertools
import torch
import types
from executorch import exir


aten = torch.ops.aten


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("cache", torch.tensor([1.0]), persistent=False)
        self.layers = torch.nn.Module()
        self.layers.add_module("0", torch.nn.Module())
        getattr(self.layers, "0").register_buffer("total", torch.tensor([0.9375]), persistent=False)
        getattr(self.layers, "0").register_buffer("cache", torch.tensor([1.0]), persistent=False)

    def forward(self, x):
        view = aten.view.default(self.cache, [1, 1])
        sub = aten.sub.Tensor(getattr(self.layers, "0").cache, getattr(self.layers, "0").total)
        getattr(self.layers, "0").total.copy_(x)
        getattr(self.layers, "0").cache.copy_(sub)
        return view


def example_inputs():
    x = torch.tensor([1.0])
    return (x,), {}


DYNAMIC_SHAPES = None


def to_executorch():
    from executorch.exir import ExecutorchBackendConfig

    return ExecutorchBackendConfig()


def causes_of(error):
    """The error, then what it was raised from: pass managers wrap what a pass raises."""
    chain = [error]
    while chain[-1].__cause__ is not None and chain[-1].__cause__ not in chain:
        chain.append(chain[-1].__cause__)
    return chain


def is_refusal(error, refusals):
    return any(
        kind.strip().rpartition(".")[2] in [base.__name__ for base in type(cause).__mro__]
        and text.strip() in str(cause)
        for kind, _, text in (refusal.partition(":") for refusal in refusals)
        for cause in causes_of(error)
    )


@contextlib.contextmanager
def gone_if_refused(refusals):
    try:
        yield
    except Exception as error:
        if not is_refusal(error, refusals):
            raise
        print(f"gone: the pass now refuses this program with {error!r}")
        sys.exit(0)


def store_first_values(module):
    """ExecuTorch stores a mutable buffer's first value only on request."""
    from torch.fx.passes.infra.pass_base import PassResult

    for node in module.graph.find_nodes(op="placeholder"):
        node.meta["et_init_buffer"] = True
    return PassResult(module, False)


def showing_state(config):
    passes = [*config.passes, store_first_values]
    return dataclasses.replace(config, passes=passes, emit_mutable_buffer_names=True)


def emit(program, subject, with_state=False):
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
    return edge.to_executorch(showing_state(config) if with_state else config)


def inputs_of(program):
    return torch.utils._pytree.tree_leaves(program.example_inputs)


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


def copied(values):
    """Tensors that share storage do so in the copy too."""
    return copy.deepcopy({k: v.detach() if torch.is_tensor(v) else v for k, v in values.items()})


def calls_on_runtime(data, inputs, returned_inputs, buffers, has_planned_outputs, is_quantised, name='forward'):
    from executorch.extension.pybindings import portable_lib

    if is_quantised:
        import executorch.kernels.quantized
    # Only a method shows its state, and only a module gives unplanned outputs their memory.
    if has_planned_outputs:
        loaded = portable_lib._load_program_from_buffer(data)
        method = loaded.load_method(name)
    else:
        load = "_load_for_executorch" + "_from_buffer" * isinstance(data, bytes)
        method = functools.partial(getattr(portable_lib, load)(data).run_method, name)
    while True:
        given = [value.detach().clone() if torch.is_tensor(value) else value for value in inputs]
        outputs = []
        for number, result in zip(returned_inputs, method(given), strict=True):
            if number is None:
                outputs.append(result)
            else:
                given[number] = result
        state = {name: method.get_attribute(name) for name in buffers if has_planned_outputs}
        yield types.SimpleNamespace(outputs=outputs, inputs=given, state=copied(state))


def graph_modules(program):
    return [m for m in program.graph_module.modules() if isinstance(m, torch.fx.GraphModule)]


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


def calling_of(emitted):
    """The runtime returns mutated inputs among the outputs, and shows only named buffers."""
    specs = emitted.exported_program().graph_signature
    users = [spec.arg.name for spec in specs.input_specs if spec.kind.name == "USER_INPUT"]
    returned = [spec for spec in specs.output_specs if spec.kind.name != "BUFFER_MUTATION"]
    plan = emitted.executorch_program.execution_plan[0]
    values = [value.val for value in plan.values]
    named = [v for v in values if getattr(v, "extra_tensor_info", None) and v.data_buffer_idx]
    return {
        "returned_inputs": [users.index(spec.target) if spec.target else None for spec in returned],
        "buffers": [v.extra_tensor_info.fully_qualified_name for v in named if v.allocation_info],
        "is_quantised": any(op.name.startswith("quantized_") for op in plan.operators),
        "has_planned_outputs": all(getattr(values[n], "allocation_info", 1) for n in plan.outputs),
    }


def results_on_runtime(emitted, inputs, calls=1):
    if isinstance(emitted, torch.export.ExportedProgram):
        return results_of(emitted, inputs, calls)
    series = calls_on_runtime(emitted.buffer, inputs, **calling_of(emitted))
    return next(itertools.islice(series, calls - 1, None))


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    config = exir.EdgeCompileConfig(_check_ir_validity=False)
    program = exir.to_edge(program, compile_config=config).exported_program()
    return program


@gone_if_refused(['RuntimeError: Missing out variants', 'InternalError: does not fit in 64 bits', 'RuntimeError: is not supported for ExecuTorch', 'InternalError: Unsupported control flow operator', 'RuntimeError: Multiple outputs are not supported', 'RuntimeError: Emitting map with more than one mapped args', 'InternalError: is not yet supported in the emitter'])
def run_pass(program):
    return emit(program, to_executorch(), with_state=bool(program.graph_signature.buffers_to_mutate))


def problems(run_pass):
    program = export()
    inputs = inputs_of(program)
    expected = results_on_runtime(program, inputs).state.get('layers.0.cache')
    actual = results_on_runtime(run_pass(program), inputs).state.get('layers.0.cache')
    yield from other_values(expected, actual, atol=2.7e-06)


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print('FAULT result/state', problem, sep="\n")
    sys.exit(1)
