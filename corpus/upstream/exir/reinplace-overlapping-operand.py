# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# portable_in_place breaks result/fails-to-run: on the runtime, in aten::index_put_:
# [op_index_put.cpp:168] Check failed (!accumulate): Special case in-place index_put does not [...]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import functools
import itertools
import multiprocessing
import os
import time
import torch
import types
from pathlib import Path


aten = torch.ops.aten


class Scope(torch.nn.Module):
    """Calls an operator, so that export records this submodule in its nn_module_stack."""

    def forward(self, function, /, *args, **kwargs):
        return function(*args, **kwargs)


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("total", torch.tensor([0]))
        self.block = Scope()

    def forward(self, x, y, z, option, y_1):
        index_put = aten.index_put.default(x, [self.total], y)
        index_put_1 = aten.index_put.default(index_put, [None, None, z], index_put, True)
        gelu = self.block(aten.gelu.default, index_put_1)
        return gelu, index_put_1, z


def example_inputs():
    x = torch.tensor([[[[1.0625]]]])
    y = torch.tensor([[[[1.25]]]])
    z = torch.tensor([0])
    y_1 = torch.tensor([-1.0625, 0.0])
    return (x, y, z, True, y_1), {}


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


def resident_megabytes(pid):
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def watch(pid, seconds, megabytes):
    """At each look, the limit that the process has passed. Waiting for a core does not count."""
    most, first, asleep = resident_megabytes(pid) + megabytes, None, 0.0
    while True:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        busy = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
        first, now = busy if first is None else first, time.monotonic()
        late = busy - first + asleep > seconds
        yield "memory" if resident_megabytes(pid) > most else "timeout" if late else ""
        asleep += 0 if fields[0] == "R" else time.monotonic() - now


def does_not_survive(action, seconds, megabytes):
    context = multiprocessing.get_context("fork")
    finished = context.Event()

    def run():
        try:
            action()
        finally:
            finished.set()

    child = context.Process(target=run)
    child.start()
    limits = watch(child.pid, seconds, megabytes)
    while child.is_alive() and not next(limits):
        child.join(0.02)
    status = child.exitcode
    child.kill()
    if status is None:
        yield f"the pass needs over {seconds:g} s, or over {megabytes} MB"
    elif not finished.is_set():
        yield f"the pass ended its process with status {status}"


def fails_or_aborts(run):
    """As a runtime may."""
    yield from does_not_survive(run, 600, 16384)
    try:
        run()
    except Exception as error:
        yield repr(error)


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


def fails_to_run_on_runtime(emitted, inputs, calls=1):
    yield from fails_or_aborts(lambda: results_on_runtime(emitted, inputs, calls))


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    return program


def run_pass(program):
    return portable_in_place(program)


def problems(run_pass):
    program = export()
    inputs = inputs_of(program)
    yield from fails_to_run_on_runtime(run_pass(program), inputs, calls=2)


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print('FAULT result/fails-to-run', problem, sep="\n")
    sys.exit(1)
