"""The `result` and `layout` families: both programs run in PyTorch, twice each."""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import torch

from fxsmith.errors import Unsupported
from fxsmith.standalone import behaviour
from fxsmith.standalone.behaviour import dtype_of, observe, shape_of, values_differ
from fxsmith.subject.stage import error_text
from fxsmith.worker.rounding import Spread, Tolerance

_RULE_FOR_VALUES = {
    "output": "result/values",
    "input": "result/input-mutation",
    "state": "result/state",
}
Observer = Callable[[list[Any], list[str]], dict[str, Any]]  # Of inputs and watched state.
_CLEARLY_RANDOM = 6  # Different values among the draws.


@dataclass(frozen=True)
class Difference:
    rule: str
    message: str
    what: str = ""  # A key of what `observe` gives.
    other: str = ""  # A second one, which it should not equal.
    tolerance: Tolerance = dataclasses.field(default_factory=Tolerance)
    shapes: dict[int, list[int]] = dataclasses.field(default_factory=dict)


class Comparison:
    """Making one runs `before` alone, so that a crash there is not held against the pass."""

    def __init__(
        self,
        before: Any,
        after: Any,
        changes: dict[str, Any],
        observe_after: Observer | None = None,
        watched: list[str] | None = None,
    ) -> None:
        """The last two are for an `after` that PyTorch cannot run."""
        watched = _watched_state(before, after) if watched is None else watched
        self._observe_after = observe_after or functools.partial(observe, after)
        try:
            self._runs = [_Run(before, after, changes, watched, {})]
        except Exception as error:
            raise Unsupported(f"it does not run without the pass: {error_text(error)}") from error
        if shapes := _other_shapes(before):
            try:
                self._runs.append(_Run(before, after, changes, watched, shapes))
            except Exception:
                return  # Its guards rule these sizes out.

    def differences(self) -> list[Difference]:
        """The first under each rule."""
        found: dict[str, Difference] = {}
        for run in self._runs:
            for difference in run.differences(self._observe_after):
                found.setdefault(difference.rule, difference)
        return sorted(found.values(), key=lambda each: each.rule.startswith("layout"))


class _Run:
    def __init__(
        self,
        before: Any,
        after: Any,
        changes: dict[str, Any],
        watched: list[str],
        shapes: dict[int, list[int]],
    ) -> None:
        self._before, self._after, self._changes = before, after, changes
        self._watched, self._shapes = watched, shapes
        self._inputs = behaviour.resized(behaviour.inputs_of(before), shapes)
        self._expected = observe(before, self._inputs, watched, run=before.graph_module.forward)
        unused = torch.Generator().manual_seed(0).get_state()
        self._is_random = not torch.equal(torch.get_rng_state(), unused)
        self._actual: dict[str, Any] = {}

    def differences(self, observe_after: Observer) -> Iterator[Difference]:
        where = f", with input sizes {list(self._shapes.values())}" if self._shapes else ""
        try:
            self._actual = observe_after(self._inputs, self._watched)
        except Unsupported:
            raise
        except Exception as error:
            if _calls_operator_without_kernel(self._after):
                raise Unsupported("the result calls an operator that has no CPU kernel") from error
            yield Difference("result/fails-to-run", error_text(error) + where, shapes=self._shapes)
            return
        for what, expected in self._expected.items():
            found = self._compare(what, expected, self._actual.get(what))
            if found is not None:
                message = f"{what}{where}: {found.message}"
                yield dataclasses.replace(found, message=message, what=what, shapes=self._shapes)

    def _compare(self, what: str, expected: Any, actual: Any) -> Difference | None:
        rule = _RULE_FOR_VALUES[what.split()[0]]
        if actual is None and expected is not None and rule == "result/state":
            return Difference(rule, "expected it to be written, found it gone")
        both_tensors = torch.is_tensor(expected) and torch.is_tensor(actual)
        if dtype_of(expected) != dtype_of(actual) and not (
            both_tensors and self._changes.get("dtypes")
        ):
            return Difference(
                "result/dtype", f"expected {dtype_of(expected)}, found {dtype_of(actual)}"
            )
        if shape_of(expected) != shape_of(actual):
            if self._varies(what) or self._spread.tolerance(what, expected) is None:
                return None
            return Difference(
                "result/shape", f"expected {shape_of(expected)}, found {shape_of(actual)}"
            )
        if not self._changes.get("values") and not _identical(expected, actual):
            found = (
                self._compare_draws(what)
                if self._varies(what)
                else self._compare_values(rule, what)
            )
            if found is not None:
                return found
        if both_tensors and rule == "result/values" and self._order_is_broken(what):
            strides = f"expected strides {list(expected.stride())}, found {list(actual.stride())}"
            return Difference("layout/dim-order", f"{strides}, for sizes {shape_of(expected)}")
        return None

    def _order_is_broken(self, what: str) -> bool:
        expected, actual = self._expected[what], self._actual[what]
        promise = self._changes.get("dim_order", "kept")
        if promise == "keeps_channels_last":
            formats = (torch.channels_last, torch.channels_last_3d)
            is_last = any(expected.is_contiguous(memory_format=each) for each in formats)
            promise = "kept" if is_last and not expected.is_contiguous() else "free"
        if promise != "kept" or not behaviour.orders_differ(expected, actual):
            return False
        # Some CPU kernels give another order than their metadata, which is all that a pass sees.
        recorded = _recorded_strides(self._before, output=int(what.split()[1]))
        return recorded is None or behaviour.orders_differ(
            torch.empty_strided(expected.shape, recorded, device="meta"), actual
        )

    def _compare_values(self, rule: str, what: str) -> Difference | None:
        expected, actual = self._expected[what], self._actual[what]
        if not values_differ(expected, actual):
            return None
        tolerance = self._spread.tolerance(what, expected)
        if tolerance is None:
            return None
        if self._changes.get("tolerance") and torch.is_tensor(expected):
            largest = expected.abs().double().nan_to_num(0, 0, 0).max().item()
            atol = tolerance.atol + self._changes["tolerance"] * largest
            tolerance = dataclasses.replace(tolerance, atol=atol)
        # In a random program, a result that only seldom depends on the draw looks fixed.
        runs = self._draws[1] if self._is_random else [self._actual]
        if all(values_differ(expected, run[what], **vars(tolerance)) for run in runs):
            return Difference(
                rule, _first_mismatch(expected, actual, tolerance), tolerance=tolerance
            )
        return None

    def _compare_draws(self, what: str) -> Difference | None:
        before, after = self._draws
        if behaviour.count_different(before, what) < _CLEARLY_RANDOM:
            return None
        if behaviour.count_different(after, what) == 1:
            return Difference("result/random", "expected it to depend on the seed, found it fixed")
        for other in self._expected:
            if dtype_of(self._expected[other]) != dtype_of(self._expected[what]):
                continue
            is_tied = behaviour.count_equal(after, what, other) == len(after)
            if is_tied and behaviour.count_equal(before, what, other) == 0:
                message = f"expected a draw of its own, found it equal to {other}"
                return Difference("result/random", message, other=other)
        return None

    def _varies(self, what: str) -> bool:
        return self._is_random and behaviour.count_different(self._draws[0], what) > 1

    @functools.cached_property
    def _draws(self) -> list[list[dict[str, Any]]]:
        return [
            behaviour.draws(p, self._inputs, self._watched) for p in (self._before, self._after)
        ]

    @functools.cached_property
    def _spread(self) -> Spread:
        least = 0.0
        if self._changes.get("dtypes"):
            values = [node.meta.get("val") for node in self._after.graph.nodes]
            floats = [v.dtype for v in values if torch.is_tensor(v) and v.is_floating_point()]
            least = max((torch.finfo(dtype).eps for dtype in floats), default=0)
        return Spread(self._before, self._inputs, self._watched, least)


def _calls_operator_without_kernel(program: Any) -> bool:
    """A backend's own operators often have no more than the rule for their metadata."""
    nodes = [node for module in behaviour.graph_modules(program) for node in module.graph.nodes]
    keys = ("CPU", "CompositeImplicitAutograd", "CompositeExplicitAutograd")
    return any(
        type(node.target).__name__ == "BackendOpOverload"
        or not any(map(node.target.has_kernel_for_dispatch_key, keys))
        for node in nodes
        if hasattr(node.target, "_schema") and not node.target._schema.name.startswith("aten::")
    )


def _recorded_strides(program: Any, output: int) -> list[int] | None:
    """At the example's sizes. None if there is no metadata, or it depends on data."""
    results = zip(
        program.graph_signature.output_specs, program.graph.output_node().args[0], strict=True
    )
    node = [node for spec, node in results if not spec.kind.name.endswith("MUTATION")][output]
    value = node.meta.get("val")
    if not torch.is_tensor(value):
        return None
    strides = [each if isinstance(each, int) else each.node.hint for each in value.stride()]
    return None if None in strides else strides


def _identical(expected: Any, actual: Any) -> bool:
    return torch.equal(expected, actual) if torch.is_tensor(expected) else expected == actual


def _first_mismatch(expected: Any, actual: Any, tolerance: Tolerance) -> str:
    place = ""
    if torch.is_tensor(expected):
        flat = expected.flatten(), actual.flatten()
        low, high = 0, expected.numel()
        while high - low > 1:
            middle = (low + high) // 2
            early = values_differ(flat[0][low:middle], flat[1][low:middle], **vars(tolerance))
            low, high = (low, middle) if early else (middle, high)
        index = [int(i) for i in torch.unravel_index(torch.tensor(low), expected.shape)]
        place = f" at {index}" if index else ""
        expected, actual = flat[0][low].item(), flat[1][low].item()
    allowed = (
        f" (rtol {tolerance.rtol:g}, atol {tolerance.atol:g})"
        if tolerance.rtol or tolerance.atol
        else ""
    )
    return f"expected {expected!r}{place}, found {actual!r}{allowed}"


def _watched_state(before: Any, after: Any) -> list[str]:
    """What either may write. A pass is free to change the rest, as fusing does."""

    def written(program: Any) -> set[str]:
        specs = program.graph_signature.output_specs
        return {s.target for s in specs if s.kind.name in ("BUFFER_MUTATION", "PARAMETER_MUTATION")}

    was, now = ({**p.constants, **p.state_dict} for p in (before, after))
    nodes = [*before.graph.nodes, *after.graph.nodes]
    in_place = any(getattr(getattr(n.target, "_schema", None), "is_mutable", False) for n in nodes)
    suspects = (set(now) if in_place else written(after)) & set(was)
    return sorted(written(before) | {n for n in suspects if not values_differ(was[n], now.get(n))})


def _other_shapes(program: Any) -> dict[int, list[int]]:
    """Sizes for the inputs, by number, with each symbol one step from its value in the example."""
    users = {s.arg.name for s in program.graph_signature.input_specs if s.kind.name == "USER_INPUT"}
    values = [node.meta.get("val") for node in program.graph.nodes if node.name in users]
    sizes = [
        n for v in values if torch.is_tensor(v) for n in v.shape if isinstance(n, torch.SymInt)
    ]
    if not sizes or any(isinstance(value, torch.SymInt) for value in values):
        return {}
    chosen = dict(sizes[0].node.shape_env.backed_var_to_val)
    for symbol, hint in chosen.items():
        known = program.range_constraints.get(symbol)
        if known is not None and hint + 1 <= known.upper:
            chosen[symbol] = hint + 1
        elif known is not None and hint - 1 >= max(known.lower, 2):
            chosen[symbol] = hint - 1
    return {
        number: [
            n if isinstance(n, int) else int(n.node.expr.xreplace(chosen)) for n in value.shape
        ]
        for number, value in enumerate(values)
        if torch.is_tensor(value) and not all(isinstance(size, int) for size in value.shape)
    }
