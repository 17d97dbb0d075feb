"""Lets the generator make calls of operators that the engine has no record of."""

from __future__ import annotations

from typing import Any

import torch
from torch._subclasses.fake_tensor import FakeTensorMode
from torch.utils import _pytree as pytree

from fxsmith.convert.from_torch import ProgramReader
from fxsmith.convert.targets import resolve_target
from fxsmith.convert.values import real_values
from fxsmith.errors import Unsupported
from fxsmith.protocol.requests import CallOperator
from fxsmith.standalone.errors import error_text
from fxsmith.subject.dialects import is_decomposed, overloads_of

# PyTorch's names for the types of parameters, and those of engine/ops/schema.h.
_TYPES = {"Tensor": "Tensor", "number": "Scalar", "int": "int", "SymInt": "int", "float": "float"}
_TYPES |= {"bool": "bool", "str": "str", "ScalarType": "dtype"}


def schemas_of(name: str, dialect: str) -> dict[str, str]:
    """Of the overloads that are pure functions to tensors, and that the dialect keeps."""
    return {
        str(op): _schema_text(op._schema)
        for op in overloads_of(name)
        if not any(each.alias_info for each in (*op._schema.arguments, *op._schema.returns))
        and {str(result.type) for result in op._schema.returns} in ({"Tensor"}, {"List[Tensor]"})
        and torch.Tag.nondeterministic_seeded not in op.tags
        and "empty" not in str(op)
        and (dialect == "aten" or not is_decomposed(str(op)))
    }


def _schema_text(schema: Any) -> str:
    parameters: list[str] = []
    for argument in schema.arguments:
        if argument.kwarg_only and "*" not in parameters:
            parameters.append("*")
        # The engine leaves out what equals its default, so a default need only be told from values.
        default = " = None" if argument.has_default_value() else ""
        optional = "?" if default and not isinstance(argument.real_type, torch.OptionalType) else ""
        parameters.append(f"{argument.name}: {_type_text(argument.real_type)}{optional}{default}")
    return ", ".join(parameters)


def _type_text(kind: Any) -> str:
    if isinstance(kind, torch.OptionalType):
        return _type_text(kind.getElementType()) + "?"
    if isinstance(kind, torch.ListType):
        return _type_text(kind.getElementType()) + "[]"
    return _TYPES.get(str(kind), "any")


def call(asked: CallOperator) -> Any:
    """The result, laid out as its fake kernel says. Only a call that this accepts is made."""
    operator = resolve_target(asked.target)
    args, kwargs = real_values((asked.args, asked.kwargs))
    try:
        with FakeTensorMode(allow_non_fake_inputs=True) as mode, torch.no_grad():
            fakes = pytree.tree_map_only(torch.Tensor, mode.from_tensor, (args, kwargs))
            recorded = operator(*fakes[0], **fakes[1])
        try:
            with torch.no_grad():
                results = operator(*args, **kwargs)
        except NotImplementedError:  # A backend's operator, which only its device can run.
            results = pytree.tree_map(lambda t: torch.ones(t.shape, dtype=t.dtype), recorded)
        return ProgramReader().value(pytree.tree_map(_laid_out_as, recorded, results))
    except Exception as error:
        raise Unsupported(error_text(error)) from error


def _laid_out_as(fake: Any, real: Any) -> Any:
    if (fake.shape, fake.dtype) != (real.shape, real.dtype):
        raise Unsupported("its fake kernel and its real one disagree")
    return torch.empty_strided(real.shape, fake.stride(), dtype=real.dtype).copy_(real)
