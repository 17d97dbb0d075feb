"""A model and its inputs as the top of a short script."""

from __future__ import annotations

import ast
import contextlib
import re
import textwrap
from collections.abc import Callable
from typing import Any

import torch
from torch.utils import _pytree as pytree

from fxsmith.errors import Unsupported
from fxsmith.scripts.excerpts import names_in
from fxsmith.scripts.spelling import respelt

_LONGEST_LITERAL = 16
_RETURNED_AT_ONCE = re.compile(r"^ {8}(\w+) = (.*\n(?: {9,}.*\n| {8}\)\n)*) {8}return \1\n", re.M)


class ShortModel:
    def __init__(self, source: str, file: str, needs_values: bool) -> None:
        """`source` is as `python_source` writes it, and finds its weights beside `file`."""
        source = source if needs_values else _without_long_literals(source)
        classes, _, rest = respelt(source, file).partition("\n\ndef example_inputs():\n")
        body, _, shapes = rest.partition("\n\nDYNAMIC_SHAPES = ")
        making, _, returned = f"\n{textwrap.dedent(body)}".rpartition("\nreturn ")
        self.classes = _RETURNED_AT_ONCE.sub(r"        return \2", classes)
        self.inputs = making.strip("\n")
        self.shapes = shapes.strip()
        self._arguments: Any = ast.parse(returned, mode="eval").body
        self._scope: dict[str, Any] = {"__name__": __name__, "__file__": file}
        exec(compile(f"{self.classes}\n{self.inputs}", file, "exec"), self._scope)
        self._leaves = pytree.tree_leaves(eval(returned, self._scope))
        self.names = set(names_in(ast.parse(self.inputs), ast.Store))

    def example(self) -> str:
        """As `export` takes it."""
        args, kwargs = self._arguments.elts
        return ", ".join(map(ast.unparse, [args, kwargs] if kwargs.keys else [args]))

    def exported(self) -> str:
        shapes = "" if self.shapes == "None" else f", dynamic_shapes={self.shapes}"
        return f"torch.export.export(Model(), {self.example()}{shapes})"

    def arguments(self, spell: Callable[[str], str]) -> str:
        """As the model is called, with each tensor's name as `spell` gives it."""
        args, kwargs = self._arguments.elts
        texts = [ast.unparse(each) for each in args.elts]
        for key, value in zip(kwargs.keys, kwargs.values, strict=True):
            text = ast.unparse(value)
            is_plain = key.value.isidentifier()
            texts.append(f"{key.value}={text}" if is_plain else f"**{{{key.value!r}: {text}}}")
        tensors = {name for name in self.names if torch.is_tensor(self._scope[name])}
        name = re.compile(r"(?<![\w'.])\w+(?![\w'=])")
        return name.sub(lambda it: spell(it[0]) if it[0] in tensors else it[0], ", ".join(texts))

    def tensors(self) -> list[str]:
        """The name of each input, in the order of the graph."""
        return [self.name_of(number) for number in range(len(self._leaves))]

    def name_of(self, number: int) -> str:
        leaf = self._leaves[number]
        names = sorted(name for name in self.names if self._scope[name] is leaf)
        if not names or not torch.is_tensor(leaf):
            raise Unsupported("an input is no tensor with a name")
        return names[0]

    def resized(self, number: int, shape: list[int]) -> str:
        """A line that cuts or repeats an input, as `resized` in standalone/behaviour.py does."""
        name, sizes = self.name_of(number), enumerate(self._leaves[number].shape)
        steps = [
            f".index_select({dim}, torch.arange({shape[dim]}) % {size})"
            for dim, size in sizes
            if size != shape[dim]
        ]
        return f"{name} = {name}{''.join(steps)}" if steps else ""


def _without_long_literals(source: str) -> str:
    for call in ast.walk(ast.parse(text := source)):
        if not isinstance(call, ast.Call) or ast.unparse(call.func) != "torch.tensor":
            continue
        with contextlib.suppress(ValueError):  # An infinity is no literal.
            values = torch.tensor(ast.literal_eval(call.args[0]))
            if values.is_floating_point() and values.numel() > _LONGEST_LITERAL:
                settings = "".join(f", {ast.unparse(keyword)}" for keyword in call.keywords)
                ramp = f"torch.linspace(0.5, 2, {values.numel()}).reshape({list(values.shape)})"
                ramp = f"torch.asarray({ramp}{settings})" if settings else ramp
                text = text.replace(str(ast.get_source_segment(source, call)), ramp)
    return text
