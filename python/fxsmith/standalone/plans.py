"""Tests the `memory` family by brute force: every path of a method, byte by byte."""

from __future__ import annotations

import copy
import math
from collections.abc import Iterator
from typing import Any

import torch


def plans_of(emitted: Any) -> Iterator[Any]:
    """With the result of each in-place call named as its operand, which not every emitter does."""
    is_emitted = not isinstance(emitted, torch.export.ExportedProgram)
    for plan in copy.deepcopy(emitted.executorch_program.execution_plan) if is_emitted else []:
        same: dict[int, int] = {}
        for action in (each.instr_args for each in plan.chains[0].instructions):
            if is_in_place(plan, action):
                same[action.args[-1]] = same.get(action.args[0], action.args[0])
            if hasattr(action, "args"):
                action.args = [same.get(number, number) for number in action.args]
        plan.outputs = [same.get(number, number) for number in plan.outputs]
        yield plan


def element_bytes(tensor: Any) -> int:
    from executorch.exir.tensor import get_scalar_type

    return get_scalar_type(tensor.scalar_type).itemsize


def bytes_of(tensor: Any) -> list[tuple[int, int]]:
    """Each as its arena and its offset."""
    place = getattr(tensor, "allocation_info", None)
    count = math.prod(tensor.sizes) * element_bytes(tensor) if place else 0
    return [(place.memory_id, place.memory_offset + i) for i in range(count) if place]


def tensors_in(plan: Any, numbers: list[int]) -> list[int]:
    """The values that are tensors, with lists opened."""
    found = []
    for number in numbers:
        value = plan.values[number].val
        items = value.items if type(value).__name__.endswith("TensorList") else [number]
        found += [item for item in items if item >= 0 and hasattr(plan.values[item].val, "sizes")]
    return found


def kernel_of(plan: Any, action: Any) -> str:
    return plan.operators[action.op_index].name if hasattr(action, "op_index") else ""


def is_in_place(plan: Any, action: Any) -> bool:
    return kernel_of(plan, action).endswith("_") and not kernel_of(plan, action).endswith("__")


def reads_and_writes(plan: Any, action: Any) -> tuple[list[int], list[int]]:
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


def move_of(plan: Any, action: Any) -> tuple[int, int] | None:
    if kernel_of(plan, action).endswith("et_view"):
        return action.args[0], action.args[-1]
    return (action.move_from, action.move_to) if hasattr(action, "move_to") else None


def view_bases(plan: Any) -> dict[int, int]:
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


def buffers_of(plan: Any) -> set[int]:
    """Mutable buffers have a name, or come before the inputs and before every result."""
    code = [each.instr_args for each in plan.chains[0].instructions]
    results = [move[1] for action in code if (move := move_of(plan, action))]
    for action in code:
        results += [] if is_in_place(plan, action) else reads_and_writes(plan, action)[1]
    end, bases = min([*plan.inputs, *results, len(plan.values)]), view_bases(plan)
    named = [n for n, v in enumerate(plan.values) if getattr(v.val, "extra_tensor_info", None)]
    return {bases[n] for n in [*range(end), *named] if n in bases} - {*plan.inputs, *results}


def is_pointwise(plan: Any, action: Any) -> bool:
    packet = getattr(torch.ops.aten, kernel_of(plan, action).removeprefix("aten::") or "_", None)
    overloads = [getattr(packet, each) for each in packet.overloads()] if packet else []
    return any(torch.Tag.pointwise in overload.tags for overload in overloads)


def wrong_reads_of(plan: Any) -> Iterator[str]:
    code = [each.instr_args for each in plan.chains[0].instructions]
    places = [bytes_of(value.val) for value in plan.values]
    bases, state = view_bases(plan), buffers_of(plan)
    owners = {byte: number for number in [*state, *plan.inputs] for byte in places[number]}
    paths: list[Any] = [(0, owners, {}, ())]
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


def always_jumps(plan: Any, action: Any) -> bool:
    """Its condition is a False that nothing else names."""
    number = getattr(action, "cond_value_index", None)
    code = [each.instr_args for each in plan.chains[0].instructions]
    named = [n for each in code for n in move_of(plan, each) or getattr(each, "args", [])]
    is_false = number is not None and getattr(plan.values[number].val, "bool_val", None) is False
    return is_false and number not in named + plan.inputs


def wrong_reads(emitted: Any) -> Iterator[str]:
    for plan in plans_of(emitted):
        yield from wrong_reads_of(plan)


def misplaced_tensors(emitted: Any) -> Iterator[str]:
    for plan in plans_of(emitted):
        sizes = dict(enumerate(plan.non_const_buffer_sizes[1:], 1))
        for number, value in enumerate(plan.values):
            place = bytes_of(value.val)
            if place and place[-1][1] >= sizes.get(place[0][0], 0):
                yield f"value {number} reaches outside arena {place[0][0]}"
            if place and place[0][1] % element_bytes(value.val):
                yield f"value {number} is misaligned at offset {place[0][1]}"


def unplanned_results(emitted: Any) -> Iterator[str]:
    for plan in plans_of(emitted):
        for action in (each.instr_args for each in plan.chains[0].instructions):
            for number in [] if move_of(plan, action) else reads_and_writes(plan, action)[1]:
                given = number in plan.inputs + plan.outputs
                if not given and not plan.values[number].val.allocation_info:
                    yield f"value {number} is written, and has no place"


def short_data(emitted: Any) -> Iterator[str]:
    for plan in plans_of(emitted):
        first_values = emitted._emitter_output.mutable_data or []
        for number, tensor in enumerate(value.val for value in plan.values):
            if index := getattr(tensor, "data_buffer_idx", 0):
                constants = emitted.executorch_program.constant_buffer
                table = first_values if tensor.allocation_info else constants
                stored = len(table[index].storage) if index < len(table) else 0
                if stored < math.prod(tensor.sizes) * element_bytes(tensor):
                    yield f"value {number} has {stored} bytes of data, in entry {index}"


def unwritten_state(emitted: Any) -> Iterator[str]:
    for plan in plans_of(emitted):
        uses = [reads_and_writes(plan, each.instr_args) for each in plan.chains[0].instructions]
        written = {number for _, writes in uses for number in writes}
        bases = view_bases(plan)
        read = {bases.get(n, n) for reads, _ in [*uses, (plan.outputs, [])] for n in reads}
        for number in sorted(buffers_of(plan) & read - written):
            if not plan.values[number].val.data_buffer_idx:
                yield f"value {number} has no first value, and no instruction writes it"


def shuffled_views(emitted: Any) -> Iterator[str]:
    def positions(tensor: Any) -> list[int]:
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
