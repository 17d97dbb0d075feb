"""Records each condition that a pass tests on the graph, with its outcome.

The rewritten code calls the public methods. Each gives what the code would have got without it.
"""

from __future__ import annotations

import collections
import contextlib
import numbers
import operator
import sys
import zlib
from collections.abc import Iterable, Iterator
from typing import Any

import torch
from torch.fx import Node

from fxsmith.convert.targets import is_operator, target_name
from fxsmith.protocol.requests import Condition
from fxsmith.tracing import origins
from fxsmith.tracing.rewriting import TRACER, Site
from fxsmith.tracing.terms import Table, Term, Traced, plain, plain_type, term_of, traced

_CONVERSIONS = {"list", "tuple", "int", "float", "str"}
_NEARLY_EQUAL = {"isclose", "allclose", "equal"}
FUNCTIONS = {"len", "isinstance", "type", "getattr", "get", "startswith", "endswith"}
FUNCTIONS |= _CONVERSIONS | _NEARLY_EQUAL | origins.METHODS

# For each of Python's relations: its function, ours, and whether the outcome is the opposite.
_RELATIONS: dict[str, tuple[Any, str, bool]] = {
    "Eq": (operator.eq, "==", False),
    "NotEq": (operator.ne, "==", True),
    "Is": (operator.is_, "==", False),
    "IsNot": (operator.is_not, "==", True),
    "Lt": (operator.lt, "<", False),
    "GtE": (operator.ge, "<", True),
    "LtE": (operator.le, "<=", False),
    "Gt": (operator.gt, "<=", True),
    "In": (lambda item, table: item in table, "in", False),
    "NotIn": (lambda item, table: item not in table, "in", True),
}
_CLASSES = {"int": 1, "float": 1.0, "bool": True, "list": [], "none": None}
_LENGTHS = {"args": "count", "kwargs": "keywords", "users": "users", "sizes": "rank"}
_TABLES = (list, tuple, set, frozenset, collections.abc.Mapping, collections.abc.KeysView)
_MOST_CONDITIONS, _MOST_MEMBERS, _MOST_REPEATS, _CALLERS = 4000, 256, 6, 4


class Tracer:
    def __init__(self, sites: list[Site]) -> None:
        self._sites = sites
        self.conditions: list[Condition] = []
        self.origins: origins.Origins
        self._anchor = ""  # The node at which the pass tries to match.
        self._repeats: collections.Counter[tuple[str, str]] = collections.Counter()

    def begin(self, program: Any) -> None:
        self.origins = origins.Origins(program)
        self.conditions, self._anchor = [], ""
        self._repeats.clear()

    @contextlib.contextmanager
    def at(self, node: Any) -> Iterator[None]:
        outer = self._anchor
        self._anchor = outer or self.origins.node_of(node) or ""
        try:
            yield
        finally:
            self._anchor = outer

    def each(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            with self.at(item):
                yield item

    def mark(self) -> int:
        return len(self.origins.recent)

    def read(self, owner: Any, attribute: str) -> Any:
        return self.origins.read(owner, attribute, getattr(owner, attribute))

    def call(self, site: int, name: str, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        result = function(*args, **kwargs)
        owner, first = getattr(function, "__self__", None), args[0] if args else None
        if function is isinstance:
            self._note_class(site, first, args[1], result)
        elif function is type and len(args) == 1:
            return plain_type(first)
        elif function is getattr and args[1] in origins.ATTRIBUTES:
            return self.origins.read(first, args[1], result)
        elif function is len and isinstance(first, Traced):
            return traced(result, _length_of(first.term))
        elif name in _CONVERSIONS and owner is None and args:
            return self._converted(first, result)
        elif name in _NEARLY_EQUAL and len(args) > 1:
            self._note(site, self.mark(), "==", first, args[1], bool(result))
        elif name == "get" and isinstance(owner, Table) and owner.term[0] == "kwargs":
            return self.origins.argument(result, ("arg", owner.term[1], first))
        elif name == "get" and isinstance(owner, dict) and first is not None:
            self._note(site, self.mark(), "in", first, owner, first in owner)
        elif name in ("startswith", "endswith") and isinstance(owner, Traced):
            self._note(site, self.mark(), "in", owner, _as_tuple(first), result)
        elif name == "size" and isinstance(first, int) and (node := self.origins.tensor_of(owner)):
            return traced(result, ("size", node, int(first)))
        elif name in origins.METHODS and not args and not kwargs:
            return self.origins.read(owner, name, result)
        return result

    def compare(self, site: int, mark: int, relations: str, *operands: Any) -> Any:
        result: Any = True
        for at, name in enumerate(relations.split()):
            if not result:
                break
            function, relation, is_opposite = _RELATIONS[name]
            left, right = operands[at : at + 2]
            result = function(left, right)
            if (outcome := _outcome(result)) is not None:
                literal = self._sites[site].is_literal[at : at + 2]
                self._note(site, mark, relation, left, right, outcome != is_opposite, literal)
        return result

    def matched(self, site: int, subject: Any, *values: Any) -> Any:
        self.compare(site, self.mark(), "In", subject, values)
        return subject

    def truth(self, site: int, value: Any) -> Any:
        if isinstance(value, Traced) and isinstance(value, int | float):
            self._record(site, "==", value.term, ("const", 0), not value)
        elif isinstance(value, Traced) and not isinstance(value, str):
            self._record(site, "==", _length_of(value.term), ("const", 0), not value)
        elif isinstance(value, bool) and (term := self.origins.recall(value)):
            self._record(site, "==", term, ("const", True), value)
        elif value is None or isinstance(value, Node):
            self._note_class(site, value, type(None), value is None)
        return value

    def _converted(self, value: Any, result: Any) -> Any:
        if node := self.origins.tensor_of(value):
            return traced(result, ("value", node))
        term = value.term if isinstance(value, Traced) else self.origins.recall(value)
        return traced(result, term) if term else result

    def _note_class(self, site: int, value: Any, classes: Any, outcome: bool) -> None:
        if term := self.origins.argument_of(value):
            names = [name for name, sample in _CLASSES.items() if isinstance(sample, classes)]
            names += ["node"] if "Node" in repr(classes) or "Proxy" in repr(classes) else []
            self._record(site, "in", ("class", term), ("const", names), outcome)

    def _note(
        self,
        site: int,
        mark: int,
        relation: str,
        left: Any,
        right: Any,
        outcome: bool,
        is_literal: tuple[bool, ...] = (False, False),
    ) -> None:
        if relation == "==" and right is None and is_literal[1]:
            return self._note_class(site, left, type(None), outcome)
        fresh = self.origins.recent[mark:]
        if relation == "in":
            term = None if is_literal[0] else self._source(left, fresh) or self.origins.recall(left)
            return self._note_member(site, left, term, right, outcome)
        left, right = (sorted(x) if _is_set_of_numbers(x) else x for x in (left, right))
        second = None if is_literal[1] else self._source(right, fresh)
        first = None if is_literal[0] else self._source(left, fresh)
        if not first and not second:
            first = None if is_literal[0] else self.origins.recall(left)
            second = None if first or is_literal[1] else self.origins.recall(right)
        if not first and relation == "==":
            left, right, first, second = right, left, second, first
        if first and first[0] in ("op", "name") and not second:
            self._record(site, "in", ("op", *first[1:]), ("const", _names([right])), outcome)
        elif any(term and term[0] == "node" for term in (first, second)):
            if first and second and first[0] == second[0] and relation == "==":
                self._record(site, relation, first, second, outcome)
        elif first or second:
            self._record(site, relation, first or term_of(left), second or term_of(right), outcome)
        elif (
            relation == "==" and isinstance(left, list | tuple) and isinstance(right, list | tuple)
        ):
            for one, other in zip(left, right, strict=False):
                self._note(site, self.mark(), "==", one, other, is_equal := bool(one == other))
                if not is_equal:
                    break
        return None

    def _note_member(self, site: int, item: Any, term: Any, table: Any, outcome: bool) -> None:
        if lacked := self.origins.lacked_by_all(item, table):
            self._record(site, "==", lacked, ("const", True), False)
        elif isinstance(table, Traced) and table.term[0] in ("op", "name"):
            self._record(site, "in", ("op", *table.term[1:]), ("const", _names([item])), outcome)
        elif isinstance(table, Traced) and table.term[0] == "kwargs":
            self._record(site, "==", _length_of(table.term), ("const", 0), not outcome)
        elif not isinstance(table, _TABLES):
            return
        elif term and term[0] in ("node", "name"):
            alike = [self.origins.node_of(each) or each for each in table]
            names = [str(name) for name in alike[:_MOST_MEMBERS] if isinstance(name, str)]
            self._record(site, "like", ("node", term[1]), ("const", names), outcome)
        elif term and term[0] == "op":
            self._record(site, "in", term, ("const", _names(table)), outcome)
        elif len(table) <= _MOST_MEMBERS:
            members = table if isinstance(table, Traced) else sorted(table, key=repr)
            self._record(site, "in", term or term_of(item), term_of(members), outcome)

    def _source(self, value: Any, fresh: list[tuple[Any, Term]]) -> Term | None:
        """The term of a value that has one, or that was read for this very comparison."""
        if isinstance(value, Traced):
            return value.term
        if node := self.origins.node_of(value):
            return "node", node
        if node := self.origins.tensor_of(value):
            return "value", node
        if term := self.origins.literal_of(value):
            return term
        for at in reversed(range(len(fresh))):
            if fresh[at][0] is value:
                return fresh.pop(at)[1]
        return None

    def _record(self, site: int, relation: str, left: Any, right: Any, outcome: bool) -> None:
        if not left or not right or len(self.conditions) >= _MOST_CONDITIONS:
            return
        if _is_constant(left) and _is_constant(right):
            return
        # A helper such as `is_op(node, target)` makes another test for each caller and turn.
        place = f"{site} {left[0]} {_callers()} {right if left[0] == 'op' else ''}"
        self._repeats[self._anchor, place] += 1
        if (turn := self._repeats[self._anchor, place]) <= _MOST_REPEATS:
            key = zlib.crc32(f"{place} {turn}".encode())
            self.conditions.append(
                Condition(key, site, self._anchor, relation, plain(left), plain(right), outcome)
            )


def _callers() -> list[tuple[int, int]]:
    found: list[tuple[int, int]] = []
    frame: Any = sys._getframe()
    while frame and len(found) < _CALLERS:
        if TRACER in frame.f_globals:
            found.append((frame.f_lineno, frame.f_lasti))
        frame = frame.f_back
    return found


def _outcome(result: Any) -> bool | None:
    if type(result) in (torch.Tensor, torch.nn.Parameter):
        with torch._subclasses.fake_tensor.unset_fake_temporarily():
            return bool(result.all())
    return result if isinstance(result, bool) else None


def _is_constant(term: Term) -> bool:
    return term[0] == "const" or (term[0] == "list" and all(map(_is_constant, term[1:])))


def _length_of(term: Term) -> Term:
    return (_LENGTHS[term[0]], term[1]) if term[0] in _LENGTHS else ("len", term)


def _names(targets: Iterable[Any]) -> list[str]:
    """Operators by name, and text that is to be a part of a name after a `*`."""
    return sorted(
        f"*{target}" if isinstance(target, str) else target_name(target)
        for target in targets
        if isinstance(target, str) or is_operator(target) or target is operator.getitem
    )[:_MOST_MEMBERS]


def _as_tuple(value: Any) -> tuple[Any, ...]:
    return value if isinstance(value, tuple) else (value,)


def _is_set_of_numbers(value: Any) -> bool:
    return isinstance(value, set | frozenset) and all(isinstance(n, numbers.Real) for n in value)
