"""Respells a model's `aten.mean.dim(x, [0])` as `torch.mean(x, [0])`, where both trace alike."""

from __future__ import annotations

import ast
import contextlib
import operator
import warnings
from collections.abc import Iterator
from typing import Any

import torch
from torch.fx.experimental.proxy_tensor import make_fx
from torch.utils import _pytree as pytree

from fxsmith.scripts.excerpts import names_in

_ATEN = "aten = torch.ops.aten\n"
_FUNCTIONAL = "import torch.nn.functional as F\n"
_METHOD = ""


def respelt(source: str, file: str) -> str:
    """`source` is as `python_source` writes it, and finds its weights beside `file`."""
    tree = ast.parse(source)
    calls: list[Any] = [node for node in ast.walk(tree) if _is_aten_call(node)]
    places = sorted(((call.func, call.args) for call in calls), key=_start, reverse=True)
    spellings = {} if "F" in _words(tree) else _spellings(tree, calls, file)
    lines = source.encode().splitlines(keepends=True)
    for callee, args in places:
        prefix = spellings.get(_start((callee,)))
        _respell(lines, callee, args, prefix)
    text = b"".join(lines).decode()
    if names_in(ast.parse(text)).count("aten") == 1:
        text = text.replace(f"\n{_ATEN}", "", 1)
    uses_functional = any(prefix.startswith("F.") for prefix in spellings.values())
    return _FUNCTIONAL * uses_functional + text


def _is_aten_call(node: Any) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func).startswith("aten.")


def _words(tree: ast.AST) -> set[str]:
    return {getattr(node, "id", getattr(node, "arg", "")) for node in ast.walk(tree)}


def _start(place: tuple[Any, ...]) -> tuple[int, int]:
    return place[0].lineno, place[0].col_offset


def _respell(lines: list[bytes], callee: Any, args: list[Any], spelling: str | None) -> None:
    line, end = lines[callee.lineno - 1], callee.end_col_offset
    if spelling == _METHOD and args[0].lineno == callee.lineno:
        receiver, rest = ast.unparse(args[0]), line[args[0].end_col_offset :].removeprefix(b",")
        written = f"{receiver}.{callee.value.attr}(".encode() + rest.removeprefix(b" ")
    else:
        written = (spelling or f"torch.ops.{ast.unparse(callee)}").encode() + line[end:]
    lines[callee.lineno - 1] = line[: callee.col_offset] + written


def _spellings(tree: ast.Module, calls: list[Any], file: str) -> dict[tuple[int, int], str]:
    """Runs the model. The branches of control flow would be compiled, so it has none."""
    found: dict[tuple[int, int], str] = {}

    def noted(place: tuple[int, int], is_named: bool, op: Any, /, *args: Any, **kwargs: Any) -> Any:
        wanted = _traced(op, args, kwargs)
        for spelling, function in _candidates(op._opname, is_named) if wanted else ():
            if place not in found and _traced(function, args, kwargs) == wanted:
                found[place] = spelling
        return op(*args, **kwargs)

    model: Any = next(node for node in tree.body if getattr(node, "name", "") == "Model")
    forward = model.body[-1]
    if any(isinstance(node, ast.FunctionDef) for line in forward.body for node in ast.walk(line)):
        return found
    for call in calls:
        is_named = bool(call.args) and isinstance(call.args[0], ast.Name | ast.Attribute)
        known = [ast.Constant(_start((call.func,))), ast.Constant(is_named)]  # type: ignore[arg-type]
        call.func, call.args = ast.Name("noted_", ast.Load()), [*known, call.func, *call.args]
    scope: dict[str, Any] = {"__name__": __name__, "__file__": file, "noted_": noted}
    exec(compile(ast.fix_missing_locations(tree), file, "exec"), scope)
    args, kwargs = scope["example_inputs"]()
    with torch.no_grad():
        scope["Model"]()(*args, **kwargs)
    return found


def _candidates(name: str, may_be_method: bool) -> Iterator[tuple[str, Any]]:
    scope = {"torch": torch, "F": torch.nn.functional}
    in_family = f"torch.{name.replace('_', '.', 1)}"  # As in `torch.linalg.vector_norm`.
    for spelling in () if name.startswith("_") else (f"torch.{name}", f"F.{name}", in_family):
        owner, _, rest = spelling.partition(".")
        with contextlib.suppress(AttributeError):
            yield spelling, operator.attrgetter(rest)(scope[owner])
    if may_be_method and hasattr(torch.Tensor, name) and not name.startswith("_"):
        yield _METHOD, lambda first, *args, **kwargs: getattr(first, name)(*args, **kwargs)


def _traced(function: Any, args: Any, kwargs: Any) -> str | None:
    leaves, layout = pytree.tree_flatten((args, kwargs))

    def call(tensors: list[Any]) -> Any:
        rest = iter(tensors)
        given = [next(rest) if torch.is_tensor(leaf) else leaf for leaf in leaves]
        positional, named = pytree.tree_unflatten(given, layout)
        return function(*positional, **named)

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            copies = [leaf.clone() for leaf in leaves if torch.is_tensor(leaf)]
            graph = make_fx(call, pre_dispatch=True)(copies).graph
    except Exception:
        return None
    return str([node.format_node() for node in graph.nodes if node.op == "call_function"])
