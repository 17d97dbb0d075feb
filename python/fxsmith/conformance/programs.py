"""Programs to and from PyTorch, with stand-ins for custom objects and for a case's operators."""

from __future__ import annotations

import traceback
from pathlib import Path
from typing import Any

import torch
from torch._library.fake_class_registry import FakeScriptObject

from fxsmith import ir
from fxsmith.convert import ProgramBuilder, ProgramReader

# Functional operators without an out variant, which cases may call.
_LIBRARY = torch.library.Library("fxsmith_test", "DEF")
for _name in "first", "second":
    _LIBRARY.define(f"{_name}(Tensor x) -> Tensor")


def builder_for(program: ir.Program) -> ProgramBuilder:
    """A TorchBind class takes C++. Export hands its passes this wrapper, which takes any name."""
    return ProgramBuilder(program, lambda it: FakeScriptObject(None, it.class_name, _Payload(it)))


class _Payload:
    def __init__(self, described: ir.CustomObject) -> None:
        self.text = described.payload


class ObjectReader(ProgramReader):
    def value(self, value: Any, recorded: bool = False) -> Any:
        if isinstance(value, FakeScriptObject):
            described = ir.CustomObject(value.script_class_name, value.real_obj.text)
            return self._once(value, lambda _: described)
        return super().value(value, recorded)


def upstream_error_text(error: Exception) -> str:
    """Raises `error` again if our own code raised it, which must never pass for upstream's."""
    innermost = Path(traceback.extract_tb(error.__traceback__)[-1].filename)
    if Path(__file__).parents[1] in innermost.parents:
        raise error
    return f"{type(error).__name__}: {str(error).strip().partition(chr(10))[0][:300]}"
