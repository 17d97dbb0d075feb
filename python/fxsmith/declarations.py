"""What a pass says about itself, by decorator or in a YAML file. docs/python-passes.md lists it."""

from __future__ import annotations

import ast
import difflib
import math
import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from fxsmith.errors import InputError

Declaration = dict[str, Any]
Pass = TypeVar("Pass")
_ATTRIBUTE = "__fxsmith_declaration__"
_REFERENCE = re.compile(r"[^'\"{\[(].*:[\w.]+")


class Reference(str):
    """`file.py:name` or `package.module:name`, yet to be looked up."""


class DeclarationError(InputError):
    def __init__(self, cause: str, path: tuple[str, ...] = ()) -> None:
        super().__init__(f"{'.'.join(path)}: {cause}" if path else cause)
        self.cause, self.path = cause, path


def declare(**declared: Any) -> Callable[[Pass], Pass]:
    """Takes the keys of an entry in `fxsmith.yaml`."""
    declaration = validated(declared)

    def decorate(the_pass: Pass) -> Pass:
        setattr(the_pass, _ATTRIBUTE, merged(declaration_of(the_pass), declaration))
        return the_pass

    return decorate


def declaration_of(the_pass: Any) -> Declaration:
    return getattr(the_pass, _ATTRIBUTE, {})


def declared_effects(the_pass: Any) -> Declaration:
    """What still holds where a script makes the pass and calls it."""
    calling = ("arguments", "adapter", "earlier")
    return {key: value for key, value in declaration_of(the_pass).items() if key not in calling}


def merged(first: Declaration, second: Declaration) -> Declaration:
    """Lists add up, but for dialects, dtypes, earlier passes and flows; else the second wins."""
    result = dict(first)
    for key, value in second.items():
        if key == "arguments":
            value = {**first.get(key, {}), **value}
        elif isinstance(value, dict):
            value = merged(first.get(key, {}), value)
        elif isinstance(value, list) and key not in ("dialect", "dtypes", "earlier", "flows"):
            value = [*first.get(key, []), *value]
        result[key] = value
    return result


def validated(declared: Any) -> Declaration:
    """In plain values, whether it was written in Python or in YAML, where a number is text."""
    return _DECLARATION(declared)


def nearest(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word, list(known), 1)
    return f"; did you mean '{close[0]}'?" if close else ""


def _mapping(**readers: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def read(value: Any) -> dict[str, Any]:
        if not isinstance(value, dict) and value not in ("", None):
            raise DeclarationError(f"expected keys among {', '.join(readers)}, found {value!r}")
        result = {}
        for key, item in dict(value or {}).items():
            if key not in readers:
                hint = nearest(key, readers) or f"; the keys are {', '.join(readers)}"
                raise DeclarationError(f"unknown key{hint}", (key,))
            if item is None and readers[key] is not _function_or_none:
                continue
            try:
                result[key] = readers[key](item)
            except DeclarationError as error:
                raise DeclarationError(error.cause, (key, *error.path)) from None
        return result

    return read


def _several(read: Callable[[Any], Any]) -> Callable[[Any], list[Any]]:
    return lambda value: [
        read(v) for v in (value if isinstance(value, list | tuple | set) else [value])
    ]


def _one_of(*options: str) -> Callable[[Any], str]:
    def read(value: Any) -> str:
        if value not in options:
            raise DeclarationError(f"expected one of {', '.join(options)}, found {value!r}")
        return value

    return read


def _flag(value: Any) -> bool:
    return _one_of("true", "false")(str(value).lower()) == "true"


def _share(value: Any) -> float:
    try:
        number = float(value)
    except (TypeError, ValueError):
        number = math.nan
    if not 0 <= number < math.inf:
        raise DeclarationError(f"expected a number from 0 up, found {value!r}")
    return number


def _text(value: Any) -> str:
    if not isinstance(value, str) or not value:
        raise DeclarationError(f"expected a name, found {value!r}")
    return value


def _keyword(value: Any) -> str:
    if not _text(value).isidentifier():
        raise DeclarationError(f"expected the name of a parameter, found {value!r}")
    return value


def _operator(value: Any) -> str:
    from fxsmith.convert.targets import resolve_target, target_name
    from fxsmith.errors import Unsupported

    name = (value if isinstance(value, str) else target_name(value)).removeprefix("edge.")
    try:
        # Only ATen's are sure to be there before the pass has been imported.
        if name.startswith("aten.") or "." not in name:
            resolve_target(name)
    except Unsupported:
        raise DeclarationError(
            f"there is no operator {name}; one is written aten.add.Tensor"
        ) from None
    return name


def _dtype(value: Any) -> str:
    import torch

    name = str(value).removeprefix("torch.")
    for short, long in (
        ("bf", "bfloat"),
        ("f", "float"),
        ("i", "int"),
        ("u", "uint"),
        ("c", "complex"),
    ):
        if name.removeprefix(short).isdigit():
            name = long + name.removeprefix(short)
    if not isinstance(getattr(torch, name, None), torch.dtype):
        raise DeclarationError(f"expected a dtype, such as float32, found {value!r}")
    return str(getattr(torch, name)).removeprefix("torch.")


def _refusal(value: Any) -> str:
    is_class = isinstance(value, type) and issubclass(value, BaseException)
    return value.__name__ if is_class else _text(value)


def _function(value: Any) -> Any:
    if not callable(value) and ":" not in _text(value):
        raise DeclarationError(f"expected a function, or file.py:name, found {value!r}")
    return value if callable(value) else Reference(value)


def _function_or_none(value: Any) -> Any:
    return None if str(value).lower() == "none" else _function(value)


def _arguments(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise DeclarationError(f"expected keywords with their values, found {value!r}")
    return {name: _argument(name, given) for name, given in value.items()}


def _argument(name: str, value: Any) -> Any:
    if not name.isidentifier():
        raise DeclarationError("expected the name of a parameter", (name,))
    if callable(value) or (isinstance(value, str) and _REFERENCE.fullmatch(value)):
        return _function(value)
    try:
        text = value if isinstance(value, str) else repr(value)
        return ast.literal_eval({"true": "True", "false": "False"}.get(text.lower(), text))
    except (ValueError, SyntaxError, RecursionError):
        expected = "expected a Python literal, or a function of the program as file.py:name"
        raise DeclarationError(f"{expected}, found {value!r}", (name,)) from None


_DECLARATION = _mapping(
    dialect=_several(_one_of("aten", "core", "edge")),
    requires=_mapping(
        any_operator=_several(_operator),
        no_operators=_several(_operator),
        dtypes=_several(_dtype),
        static_shapes=_flag,
        no_mutation=_flag,
        no_control_flow=_flag,
        partitioner=_function_or_none,
        checks=_several(_function),
    ),
    promises=_mapping(
        no_operators=_several(_operator),
        lifted=_flag,
        no_views=_flag,
        out_variants=_flag,
        no_dead_code=_flag,
        idempotent=_flag,
        hygiene=_several(_text),
    ),
    changes=_mapping(
        dim_order=_one_of("kept", "keeps_channels_last", "free"),
        tolerance=_share,
        precision=_share,
        casts=_flag,
        values=_flag,
        dtypes=_flag,
        interface=_flag,
        rules=_several(_text),
    ),
    refusals=_several(_refusal),
    checks=_several(_function),
    earlier=_several(_function),
    arguments=_arguments,
    context=_function_or_none,
    adapter=_function_or_none,
    round_trip=_flag,
    standalone=_flag,
    artifact=_one_of("pte", "onnx", "tosa", "callable"),
    runtime=_text,
    options=_several(_keyword),
    flows=_several(_text),
)
