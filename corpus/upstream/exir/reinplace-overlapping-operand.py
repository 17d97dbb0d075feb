# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# portable_in_place breaks result/values: expected output 0 to have 3.375 at element 0, found 2.0; 2
# of 4 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import functools
import itertools
import torch
import types


aten = torch.ops.aten


class Model(torch.nn.Module):
    def forward(self, x, order):
        doubled = aten.mul.Tensor(x, 2)
        index_put = aten.index_put.default(doubled, [order], doubled)
        return index_put


def example_inputs():
    x = torch.tensor([1.0, 0.6875, 0.5625, 1.6875])
    order = torch.tensor([3, 2, 1, 0])
    return (x, order), {}


DYNAMIC_SHAPES = None


def to_edge(exported_program):
    from executorch.exir import to_edge as convert

    return convert(exported_program).exported_program()


def portable_in_place(exported_program):
    from executorch.exir import ExecutorchBackendConfig, to_edge

    config = ExecutorchBackendConfig(run_reinplace_pass=True)
    return to_edge(exported_program).to_executorch(config)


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
    return program


def run_pass(program):
    return portable_in_place(program)


def problems(run_pass):
    program = export()
    inputs = inputs_of(program)
    expected = results_on_runtime(program, inputs).outputs[0]
    actual = results_on_runtime(run_pass(program), inputs).outputs[0]
    yield from other_values(expected, actual, atol=8.3e-06)


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print('FAULT result/values', problem, sep="\n")
    sys.exit(1)
