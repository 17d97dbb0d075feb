# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# to_executorch breaks memory/overwritten: instruction 14 (aten::copy) reads value 6 (f32[2,2,2]),
# but instruction 9 (aten::mul) has overwritten bytes [0, 32) of arena 1 with value 12 (f32[2,2,2])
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
    def forward(self, x, y, z, x_1, y_1):
        def true_graph(arg):
            neg = aten.neg.default(arg)
            return (neg,)

        def false_graph(arg_1):
            abs_1 = aten.abs.default(arg_1)
            neg_1 = aten.neg.default(abs_1)
            return (neg_1,)

        (getitem,) = torch.cond(z, true_graph, false_graph, (y,))

        def true_graph_1(arg_2):
            tanh = aten.tanh.default(arg_2)
            mul = aten.mul.Tensor(tanh, arg_2)
            return (mul,)

        def false_graph_1(arg_3):
            relu = aten.relu.default(arg_3)
            return (relu,)

        (getitem_1,) = torch.cond(x_1, true_graph_1, false_graph_1, (y_1,))
        aten.copy_.default(x, getitem)
        return getitem_1


def example_inputs():
    x = torch.tensor([[[1.0, 0.6875], [0.5625, 1.6875]], [[0.3125, -0.5625], [-1.125, -1.8125]]])
    y = torch.tensor([[[1.75, -1.75], [2.0, 0.25]], [[-0.125, -1.625], [0.3125, 0.75]]])
    z = torch.tensor(True)
    x_1 = torch.tensor(False)
    y_1 = torch.tensor([[[0.8125, 1.9375], [-1.75, -0.8125]], [[-0.9375, -1.25], [0.6875, -1.625]]])
    return (x, y, z, x_1, y_1), {}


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


def element_bytes(tensor):
    from executorch.exir.tensor import get_scalar_type

    return get_scalar_type(tensor.scalar_type).itemsize


def bytes_of(tensor):
    """Each as its arena and its offset."""
    place = getattr(tensor, "allocation_info", None)
    count = math.prod(tensor.sizes) * element_bytes(tensor) if place else 0
    return [(place.memory_id, place.memory_offset + i) for i in range(count) if place]


def move_of(plan, action):
    if kernel_of(plan, action).endswith("et_view"):
        return action.args[0], action.args[-1]
    return (action.move_from, action.move_to) if hasattr(action, "move_to") else None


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


def buffers_of(plan):
    """Mutable buffers have a name, or come before the inputs and before every result."""
    code = [each.instr_args for each in plan.chains[0].instructions]
    results = [move[1] for action in code if (move := move_of(plan, action))]
    for action in code:
        results += [] if is_in_place(plan, action) else reads_and_writes(plan, action)[1]
    end, bases = min([*plan.inputs, *results, len(plan.values)]), view_bases(plan)
    named = [n for n, v in enumerate(plan.values) if getattr(v.val, "extra_tensor_info", None)]
    return {bases[n] for n in [*range(end), *named] if n in bases} - {*plan.inputs, *results}


def always_jumps(plan, action):
    """Its condition is a False that nothing else names."""
    number = getattr(action, "cond_value_index", None)
    code = [each.instr_args for each in plan.chains[0].instructions]
    named = [n for each in code for n in move_of(plan, each) or getattr(each, "args", [])]
    is_false = number is not None and getattr(plan.values[number].val, "bool_val", None) is False
    return is_false and number not in named + plan.inputs


def is_pointwise(plan, action):
    packet = getattr(torch.ops.aten, kernel_of(plan, action).removeprefix("aten::") or "_", None)
    overloads = [getattr(packet, each) for each in packet.overloads()] if packet else []
    return any(torch.Tag.pointwise in overload.tags for overload in overloads)


def wrong_reads_of(plan):
    code = [each.instr_args for each in plan.chains[0].instructions]
    places = [bytes_of(value.val) for value in plan.values]
    bases, state = view_bases(plan), buffers_of(plan)
    owners = {byte: number for number in [*state, *plan.inputs] for byte in places[number]}
    paths = [(0, owners, {}, ())]
    while paths:
        at, owners, moved, repeated = paths.pop()
        action = code[at] if at < len(code) else None
        move = move_of(plan, action)
        reads, writes = ([], []) if move else reads_and_writes(plan, action)
        reader = f"instruction {at}" if action else "the caller"
        for number in reads if action else [*tensors_in(plan, plan.outputs), *state]:
            source = moved.get(number, bases.get(number, number))
            for byte in places[source]:
                if owners.get(byte) != source:
                    found = f"value {owners[byte]}" if byte in owners else "nothing"
                    yield f"{reader} reads value {number}, and (arena, offset) {byte} holds {found}"
            for result in writes:
                harmless = places[source] == places[result] and is_pointwise(plan, action)
                if result != source and {*places[source]} & {*places[result]} and not harmless:
                    yield f"{reader} writes value {result} on value {number}, which it reads"
        if move:
            moved = {**moved, move[1]: moved.get(move[0], bases.get(move[0], move[0]))}
        owners = owners | {byte: number for number in writes for byte in places[number]}
        target = getattr(action, "destination_instruction", None)
        if target is not None and at not in repeated:
            paths.append((target, owners, moved, (*repeated, at) if target <= at else repeated))
        if action and not always_jumps(plan, action):
            paths.append((at + 1, owners, moved, repeated))


def wrong_reads(emitted):
    for plan in plans_of(emitted):
        yield from wrong_reads_of(plan)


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
    yield from wrong_reads(run_pass(export()))


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print('FAULT memory/overwritten', problem, sep="\n")
    sys.exit(1)
