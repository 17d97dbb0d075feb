"""Values that remember which part of the graph they came from.

A term is a tuple: `("size", "conv", 1)`, `("%", term, term)`, `("const", 8)`.
engine/trial/pass_trace.h lists them.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

import torch
from torch.utils import _pytree as pytree

Term = tuple[Any, ...]

_DEEPEST = 6
_PLAIN = (type(None), bool, float, str, torch.dtype, torch.memory_format)


class Traced:
    term: Term


class Integer(Traced, int):
    pass


class Real(Traced, float):
    pass


class Text(Traced, str):
    pass


class Items(Traced, list[Any]):
    pass


class Row(Traced, tuple[Any, ...]):
    # Told of each item that is taken by its index, and gives what stands for it.
    on_item: Callable[[int, Any], Any] | None = None

    def __getitem__(self, index: Any) -> Any:
        item = super().__getitem__(index)
        return self.on_item(index, item) if self.on_item and isinstance(index, int) else item

    def numel(self) -> Any:  # As torch.Size has it.
        product: Any = 1
        for size in self:
            product *= size
        return product


class Table(Traced, dict[Any, Any]):
    def keys(self) -> Any:
        return traced(list(self), self.term)


_CARRIERS: dict[type, Any] = {
    int: Integer,
    float: Real,
    str: Text,
    list: Items,
    tuple: Row,
    dict: Table,
}


def register_as_containers() -> None:
    """PyTorch looks into exactly the types that it knows, and then makes plain ones again."""
    for kind in list, tuple, dict:
        known = pytree.SUPPORTED_NODES[kind]
        pytree.register_pytree_node(_CARRIERS[kind], known.flatten_fn, known.unflatten_fn)


def plain_type(value: Any) -> type:
    return next(
        (kind for kind, carrier in _CARRIERS.items() if type(value) is carrier), type(value)
    )


def plain(term: Any) -> Any:
    """A traced value can be a part of a term, as the index of `shape[dim]` is."""
    kind = plain_type(term)
    if kind in (list, tuple):
        return kind(map(plain, term))
    return kind(term) if isinstance(term, Traced) else term


def traced(value: Any, term: Term) -> Any:
    """The same value, with its term if its type can be derived from."""
    carrier = next((c for kind, c in _CARRIERS.items() if isinstance(value, kind)), None)
    if carrier is None or isinstance(value, bool):
        return value
    value = carrier(value)
    value.term = term
    return value


def term_of(value: Any) -> Term | None:
    """Of a traced value, a literal or a list of those."""
    if isinstance(value, Traced):
        return value.term
    if isinstance(value, _PLAIN) or (isinstance(value, int) and value.bit_length() < 64):
        return "const", value
    if isinstance(value, list | tuple):
        items = [term for item in value if (term := term_of(item))]
        return ("list", *items) if len(items) == len(value) else None
    return None


def _depth(term: Any) -> int:
    return 1 + max(map(_depth, term), default=0) if isinstance(term, tuple) else 0


def _arithmetic(sign: str, function: Any, reflected: bool = False) -> Any:
    def method(*operands: Any) -> Any:
        operands = operands[::-1] if reflected else operands
        if not all(isinstance(each, int | float) for each in operands):
            return NotImplemented
        result = function(*map(plain, operands))
        term = (sign, *map(term_of, operands))
        return traced(result, term) if all(term) and _depth(term) <= _DEEPEST else result

    return method


for _number in Integer, Real:
    for _name, _sign in {
        "add": "+",
        "sub": "-",
        "mul": "*",
        "truediv": "/",
        "floordiv": "//",
        "mod": "%",
        "pow": "**",
        "and": "&",
        "neg": "neg",
        "abs": "abs",
    }.items():
        _function = getattr(operator, f"__{_name}__")
        setattr(_number, f"__{_name}__", _arithmetic(_sign, _function))
        setattr(_number, f"__r{_name}__", _arithmetic(_sign, _function, reflected=True))


def _keeping_the_term(method: Any) -> Any:
    def keeps(text: Text, *args: Any, **kwargs: Any) -> Any:
        result = method(text, *args, **kwargs)
        if isinstance(result, str):
            return traced(result, text.term)
        return type(result)(traced(part, text.term) for part in result)

    return keeps


# What is cut from an operator's name still tells which operator is wanted.
_CUTS = (
    "__getitem__ lower partition removeprefix removesuffix replace rpartition rsplit split strip"
)
for _name in _CUTS.split():
    setattr(Text, _name, _keeping_the_term(getattr(str, _name)))
