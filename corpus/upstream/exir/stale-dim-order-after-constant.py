# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# portable breaks result/input-mutation: expected user input 0 after the call to be f32[2,1,2,2],
# found f32[3,1,1]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import dataclasses
import functools
import itertools
import torch
import types


aten = torch.ops.aten


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("cache", torch.tensor([[[-84.0]], [[28.0]], [[56.0]]]))
        self.register_buffer("cache_8", torch.tensor([[[0.54]], [[-0.963]], [[-0.436]]]))
        self.register_buffer(
            "total",
            torch.tensor(
                [[[[-1.375, 0.6875], [-1.8125, -1.8125]]], [[[1.0, 1.25], [1.1875, 0.6875]]]]
            )
        )
        self.table = torch.tensor(
            [-1.6875, -0.5, -1.75, 0.5625, 1.5625, -1.8125, 1.4375, 2.0]
        ).as_strided([2, 2, 1, 2], [1, 2, 2, 4])

    def forward(self, x, y):
        minimum = aten.minimum.default(x, self.table)
        add = aten.add.Scalar(minimum, 2)
        permute = aten.permute.default(y, [1, 2, 0])
        aten.copy_.default(x, self.total)
        self.cache.copy_(self.cache_8)
        return add, permute, minimum


def example_inputs():
    x = torch.tensor(
        [[[[1.0, 0.6875], [0.5625, 1.6875]]], [[[0.3125, -0.5625], [-1.125, -1.8125]]]]
    )
    y = torch.tensor([-1.881, -0.308, 1.681]).as_strided([1, 3, 1], [1, 1, 1])
    return (x, y), {}


DYNAMIC_SHAPES = None


def lower_to_portable(program):
    from executorch.exir import to_edge_transform_and_lower

    return to_edge_transform_and_lower(program).to_executorch()


def store_first_values(module):
    """ExecuTorch stores a mutable buffer's first value only on request."""
    from torch.fx.passes.infra.pass_base import PassResult

    for node in module.graph.find_nodes(op="placeholder"):
        node.meta["et_init_buffer"] = True
    return PassResult(module, False)


def showing_state(config):
    passes = [*config.passes, store_first_values]
    return dataclasses.replace(config, passes=passes, emit_mutable_buffer_names=True)


def lowered_with_state(flow, program):
    """Wherever the flow calls `to_executorch`."""
    from unittest import mock

    from executorch import exir

    usual = exir.EdgeProgramManager.to_executorch

    def with_state(edge, config=None):
        return usual(edge, showing_state(config or exir.ExecutorchBackendConfig()))

    with mock.patch.object(exir.EdgeProgramManager, "to_executorch", with_state):
        return flow(program)


def inputs_of(program):
    return torch.utils._pytree.tree_leaves(program.example_inputs)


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
    program = program.run_decompositions()
    return program


def run_pass(program):
    return lowered_with_state(lower_to_portable, program)


def problems(run_pass):
    program = export()
    inputs = inputs_of(program)
    expected = results_on_runtime(program, inputs).inputs[0]
    actual = results_on_runtime(run_pass(program), inputs).inputs[0]
    yield from (*other_dtype(expected, actual), *other_values(expected, actual))


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print('FAULT result/input-mutation', problem, sep="\n")
    sys.exit(1)
