# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# to_executorch breaks memory/dim-order: value 2 (f32[2,2,1,2,2]) in dim order [0,1,2,3,4] views
# value 1 (f32[2,2,2,2]) in dim order [0,2,3,1], and finds its elements shuffled
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import contextlib
import copy
import dataclasses
import math
import torch
from executorch import exir


aten = torch.ops.aten


class Model(torch.nn.Module):
    def forward(self, x):
        view = aten.view.default(x, [2, -1, 1, 2, 2])
        mul = aten.mul.Tensor(view, 2)
        return mul


def example_inputs():
    x = torch.tensor(
        [
            [[[1.0, 0.5625], [0.3125, -1.125]], [[0.6875, 1.6875], [-0.5625, -1.8125]]],
            [[[1.8125, 0.6875], [0.125, 1.875]], [[1.0625, -1.125], [-1.1875, 0.3125]]]
        ]
    ).clone(memory_format=torch.channels_last)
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


def kernel_of(plan, action):
    return plan.operators[action.op_index].name if hasattr(action, "op_index") else ""


def is_in_place(plan, action):
    return kernel_of(plan, action).endswith("_") and not kernel_of(plan, action).endswith("__")


def plans_of(emitted):
    """With the result of each in-place call named as its operand, which not every emitter does."""
    is_emitted = not isinstance(emitted, torch.export.ExportedProgram)
    for plan in copy.deepcopy(emitted.executorch_program.execution_plan) if is_emitted else []:
        same = {}
        for action in (each.instr_args for each in plan.chains[0].instructions):
            if is_in_place(plan, action):
                same[action.args[-1]] = same.get(action.args[0], action.args[0])
            if hasattr(action, "args"):
                action.args = [same.get(number, number) for number in action.args]
        plan.outputs = [same.get(number, number) for number in plan.outputs]
        yield plan


def move_of(plan, action):
    if kernel_of(plan, action).endswith("et_view"):
        return action.args[0], action.args[-1]
    return (action.move_from, action.move_to) if hasattr(action, "move_to") else None


def element_bytes(tensor):
    from executorch.exir.tensor import get_scalar_type

    return get_scalar_type(tensor.scalar_type).itemsize


def bytes_of(tensor):
    """Each as its arena and its offset."""
    place = getattr(tensor, "allocation_info", None)
    count = math.prod(tensor.sizes) * element_bytes(tensor) if place else 0
    return [(place.memory_id, place.memory_offset + i) for i in range(count) if place]


def tensors_in(plan, numbers):
    """The values that are tensors, with lists opened."""
    found = []
    for number in numbers:
        value = plan.values[number].val
        items = value.items if type(value).__name__.endswith("TensorList") else [number]
        found += [item for item in items if item >= 0 and hasattr(plan.values[item].val, "sizes")]
    return found


def reads_and_writes(plan, action):
    if hasattr(action, "cond_value_index"):
        return tensors_in(plan, [action.cond_value_index]), []
    name = kernel_of(plan, action)
    used = [] if name.startswith("aten::sym_") else tensors_in(plan, getattr(action, "args", []))
    if not used:
        return [], []
    results = used[:1] if name.endswith("et_copy_index") else tensors_in(plan, action.args[-1:])
    if not name:  # A delegate's results are its values that no earlier instruction names.
        code = [each.instr_args for each in plan.chains[0].instructions]
        earlier = [n for each in code[: code.index(action)] for n in getattr(each, "args", [])]
        stored = [n for n in used if plan.values[n].val.data_buffer_idx]
        results = [n for n in used if n > max(earlier + stored + plan.inputs + used[:1])] or results
    updates = is_in_place(plan, action) and name != "aten::copy_"
    return [number for number in used if updates or number not in results], results


def view_bases(plan):
    """A static view is never written, and has the bytes of an earlier value."""
    code = [each.instr_args for each in plan.chains[0].instructions]
    own = {n for action in code for n in move_of(plan, action) or reads_and_writes(plan, action)[1]}
    bases, latest = {}, {}
    for number, value in enumerate(plan.values):
        if place := tuple(bytes_of(value.val)):
            if number in own or number <= max(plan.inputs, default=-1) or place not in latest:
                latest[place] = number
            bases[number] = latest[place]
    return bases


def shuffled_views(emitted):
    def positions(tensor):
        strides = torch.empty_permuted(tensor.sizes, list(tensor.dim_order)).stride()
        return (
            torch.arange(math.prod(tensor.sizes))
            .as_strided(tensor.sizes, strides)
            .flatten()
            .tolist()
        )

    for plan in plans_of(emitted):
        actions = [each.instr_args for each in plan.chains[0].instructions]
        bound = [move_of(plan, action) for action in actions if hasattr(action, "op_index")]
        for base, view in [*filter(None, bound), *((b, v) for v, b in view_bases(plan).items())]:
            if positions(plan.values[base].val) != positions(plan.values[view].val):
                yield f"value {view} finds the elements of value {base} in another order"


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
    yield from shuffled_views(run_pass(export()))


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print('FAULT memory/dim-order', problem, sep="\n")
    sys.exit(1)
