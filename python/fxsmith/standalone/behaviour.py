"""Runs programs, and tests the `result` and `layout` families."""

from __future__ import annotations

import copy
import itertools
import types
from collections.abc import Iterator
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
def calls_of(
    program: Any, inputs: list[Any], state: dict[str, Any], run: Any, may_write: bool = True
) -> Iterator[Any]:
    """Calls it again and again, and gives the outputs, inputs and state after each call."""
    signature = program.graph_signature
    users = [spec.arg.name for spec in signature.input_specs if spec.kind.name == "USER_INPUT"]
    while True:
        given = list(copied(dict(enumerate(inputs))).values()) if may_write else inputs
        rest = iter(given)
        args = [state[s.target] if s.target else next(rest) for s in signature.input_specs]
        outputs = []
        written: dict[int, Any] = {}  # `module()` returns these as they were when written.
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


def results_of(program: Any, inputs: list[Any], calls: int = 1, seed: int = 0) -> Any:
    for module in graph_modules(program):
        module.recompile()
    state = copied({**program.constants, **program.state_dict})
    torch.default_generator.manual_seed(seed)
    series = calls_of(program, inputs, state, program.graph_module.forward)
    return next(itertools.islice(series, calls - 1, None))


def fails_to_run(program: Any, inputs: list[Any], calls: int = 1) -> Iterator[str]:
    try:
        results_of(program, inputs, calls)
    except Exception as error:
        yield f"{type(error).__name__}: {error}"


def other_dtype(expected: Any, actual: Any) -> Iterator[str]:
    was, now = (getattr(value, "dtype", type(value).__name__) for value in (expected, actual))
    if was != now:
        yield f"expected {was}, found {now}"


def other_shape(expected: Any, actual: Any) -> Iterator[str]:
    was, now = (getattr(value, "shape", None) for value in (expected, actual))
    if was != now:
        yield f"expected {was}, found {now}"


def orders_differ(expected: Any, actual: Any) -> bool:
    """Dimensions of size 1, broadcast ones and empty tensors have no place in memory."""
    strides = zip(expected.shape, expected.stride(), actual.stride(), strict=False)
    pairs = sorted((int(a), int(b)) for size, a, b in strides if size > 1 and a != 0 and b != 0)
    return expected.numel() > 0 and [b for _, b in pairs] != sorted(b for _, b in pairs)


def other_dim_order(expected: Any, actual: Any) -> Iterator[str]:
    if orders_differ(expected, actual):
        yield f"expected strides {expected.stride()}, found {actual.stride()}"


def values_differ(expected: Any, actual: Any, atol: float = 0, element: int | None = None) -> bool:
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


def other_values(
    expected: Any, actual: Any, atol: float = 0, element: int | None = None
) -> Iterator[str]:
    if values_differ(expected, actual, atol, element):
        yield f"expected {expected}, found {actual}"


def other_scale(expected: Any, actual: Any, most: float) -> Iterator[str]:
    scale = (actual.double() * expected).sum() / expected.double().square().sum()
    if abs(scale - 1) > most:
        yield f"it is {scale:.4f} times as large as it was"
