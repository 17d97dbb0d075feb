"""Runs programs, and tests the `result` and `layout` families."""

from __future__ import annotations

import copy
from collections.abc import Iterator, Sequence
from typing import Any

import torch


def graph_modules(program: Any) -> list[Any]:
    return [m for m in program.graph_module.modules() if isinstance(m, torch.fx.GraphModule)]


def copied(values: dict[Any, Any]) -> dict[Any, Any]:
    """Tensors that share storage do so in the copy too."""
    return copy.deepcopy({k: v.detach() if torch.is_tensor(v) else v for k, v in values.items()})


def inputs_of(program: Any) -> list[Any]:
    return torch.utils._pytree.tree_leaves(program.example_inputs)


def resized(inputs: list[Any], shapes: dict[int, list[int]]) -> list[Any]:
    """The inputs with other dynamic sizes, cut or repeated to fit."""
    inputs = list(inputs)
    for number, shape in shapes.items():
        tensor, order = inputs[number].detach(), inputs[number].dim_order()
        for dim, size in enumerate(shape):
            tensor = tensor.index_select(dim, torch.arange(size) % max(tensor.size(dim), 1))
        inputs[number] = torch.empty_permuted(shape, order, dtype=tensor.dtype).copy_(tensor)
    return inputs


@torch.no_grad()
def observe(
    program: Any, inputs: list[Any], watched: Sequence[str] = (), seed: int = 0, run: Any = None
) -> dict[str, Any]:
    """The outputs, the inputs and the watched state after each of two calls."""
    for module in () if run else graph_modules(program):
        module.recompile()
    signature = program.graph_signature
    seen: dict[str, Any] = {}
    state = copied({**program.constants, **program.state_dict})
    users = [spec.arg.name for spec in signature.input_specs if spec.kind.name == "USER_INPUT"]
    torch.default_generator.manual_seed(seed)
    for call in 1, 2:
        given = copied(dict(enumerate(inputs)))
        rest = iter(given.values())
        args = [state[s.target] if s.target else next(rest) for s in signature.input_specs]
        results, outputs = (run or program.graph_module.forward)(*args), []
        written: dict[int, Any] = {}  # `module()` returns these as they were when written.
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


def dtype_of(value: Any) -> Any:
    return value.dtype if torch.is_tensor(value) else type(value).__name__


def shape_of(value: Any) -> Any:
    return list(value.shape) if torch.is_tensor(value) else None


def orders_differ(expected: Any, actual: Any) -> bool:
    """Dimensions of size 1, broadcast ones and empty tensors have no place in memory."""
    strides = zip(expected.shape, expected.stride(), actual.stride(), strict=False)
    pairs = sorted((int(a), int(b)) for size, a, b in strides if size > 1 and a != 0 and b != 0)
    return expected.numel() > 0 and [b for _, b in pairs] != sorted(b for _, b in pairs)


def values_differ(
    expected: Any, actual: Any, rtol: float = 0, atol: float = 0, finite_only: bool = False
) -> bool:
    if not torch.is_tensor(expected) and not isinstance(expected, int | float):
        return torch.is_tensor(actual) or expected != actual
    if actual is None or shape_of(expected) != shape_of(actual):
        return True
    rounds = rtol or atol or not torch.is_tensor(expected) or expected.is_floating_point()
    wide = torch.complex128 if torch.as_tensor(expected).is_complex() else torch.float64
    expected, actual = (
        torch.as_tensor(v, dtype=wide if rounds else None) for v in (expected, actual)
    )
    close = torch.isclose(actual.to(expected.dtype), expected, rtol, atol, equal_nan=True)
    if rtol or atol:
        close |= ~expected.isfinite()
    if finite_only:
        close |= ~(expected.isfinite() & actual.isfinite())
    return not close.all()


def draws(program: Any, inputs: list[Any], watched: Sequence[str]) -> list[dict[str, Any]]:
    return [observe(program, inputs, watched, seed) for seed in range(12)]


def count_different(runs: list[dict[str, Any]], what: str) -> int:
    return len(
        {repr(run[what].tolist() if torch.is_tensor(run[what]) else run[what]) for run in runs}
    )


def count_equal(runs: list[dict[str, Any]], what: str, other: str) -> int:
    return sum(not values_differ(run[what], run[other]) for run in runs)


def fails_to_run(program: Any, inputs: list[Any]) -> Iterator[str]:
    try:
        observe(program, inputs)
    except Exception as error:
        yield f"{type(error).__name__}: {error}"
