"""Holds every operator's record to the installed PyTorch and ExecuTorch."""

import ast
import functools
import re

import executorch.exir.passes  # Registers ExecuTorch's operators.
import executorch.kernels.quantized  # noqa: F401  (and the out variants of quantisation)
import pytest
import torch
import torch.ao.quantization.fx._decomposed
from executorch.exir.operator.convert import to_out_variant

from .calls_testing import listed_operators

NAMESPACES = ("aten", "dim_order_ops", "executorch_prim", "quantized_decomposed")
# Schemas give these as the numbers of their enums.
NAMED_DEFAULTS = {"contiguous_format": 0, "i64": 4, "f32": 6}
# Tracing replaces these, although the table of decompositions has neither.
REPLACED = {"aten.lift_fresh.default", "aten.native_batch_norm.default"}


@pytest.fixture(scope="module")
def records(fxsmith):
    listed = listed_operators(fxsmith)
    assert len(listed) > 500
    return {name: record for name, record in listed.items() if name.startswith(NAMESPACES)}


def overload(name):
    return functools.reduce(lambda at, part: getattr(at, part, None), name.split("."), torch.ops)


def our_parameters(text):
    keyword_only = False
    for part in re.split(r", (?![^\[]*\])", text):
        if part == "*":
            keyword_only = True
            continue
        name, kind, default = re.fullmatch(r"(\w+): (\S+)(?: = (.*))?", part).groups()
        if default is not None:
            named = default in NAMED_DEFAULTS
            default = (NAMED_DEFAULTS[default] if named else ast.literal_eval(default),)
        yield name, kind, keyword_only, default


def differences(text, schema):
    ours = list(our_parameters(text))
    if [name for name, *_ in ours] != [argument.name for argument in schema.arguments]:
        yield "the names"
        return
    for (name, kind, keyword_only, default), theirs in zip(ours, schema.arguments, strict=True):
        their_default = (theirs.default_value,) if theirs.has_default_value() else None
        if theirs.N and default and not isinstance(default[0], list | None):
            default = ([default[0]] * theirs.N,)
        if default != their_default:
            yield f"the default of {name}"
        if keyword_only != theirs.kwarg_only:
            yield f"whether {name} is keyword-only"
        if ("!" in kind) != bool(theirs.alias_info and theirs.alias_info.is_write):
            yield f"whether {name} is written"
        # An out tensor may be None here, where its result is absent.
        kind = kind.replace("!?", "!")
        if kind != "any" and shape_of_type(kind) != their_shape_of_type(theirs):
            yield f"the type of {name}"


def shape_of_type(kind):
    """Whether it is optional, a list and made of tensors."""
    return kind.endswith("?"), "[" in kind, kind.startswith(("Tensor", "Operand"))


def their_shape_of_type(argument):
    text = str(argument.type)
    return text.startswith("Optional"), "List" in text, "Tensor" in text


def test_parameters_are_pytorchs(records):
    faults = []
    for name, record in records.items():
        if (op := overload(name)) is None:
            faults.append(f"{name} does not exist")
        elif found := list(differences(record.parameters, op._schema)):
            faults.append(f"{name}({record.parameters}) differs from {op._schema} in {found}")
    assert not faults, "\n".join(faults)


def test_out_variants_are_executorchs(records):
    faults = []
    for name, record in records.items():
        op = overload(name)
        if op is None or op._schema.is_mutable or record.traits & {"view", "symbolic"}:
            continue
        try:
            theirs = str(to_out_variant(op)[0])
        except (RuntimeError, AttributeError, AssertionError):  # It finds none.
            continue
        ours = record.forms.get("out")
        if ours != theirs and (ours is not None or "core" in record.traits):
            faults.append(f"{name} has the out variant {ours}, not {theirs}")
    assert not faults, "\n".join(faults)


def test_views_are_pytorchs_and_have_its_copy_forms(records):
    faults = []
    for name, record in records.items():
        op = overload(name)
        if op is None or op._schema.is_mutable or "from" in record.forms:
            continue
        if op.is_view and not record.traits & {"view", "may-alias"}:
            faults.append(f"{name} is a view")
        if {"view", "core"} <= record.traits and "copy" not in record.forms:
            faults.append(f"{name} has no copy form")
    assert not faults, "\n".join(faults)


def test_core_is_what_decomposition_leaves(records):
    decomposed = torch.export.default_decompositions().materialize()
    faults = []
    for name, record in records.items():
        op = overload(name)
        if op is None or not name.startswith("aten.") or "from" in record.forms:
            continue
        composite = op.has_kernel_for_dispatch_key(torch.DispatchKey.CompositeImplicitAutograd)
        left = not (op in decomposed or composite or op._schema.is_mutable or name in REPLACED)
        tagged = torch.Tag.core in op.tags
        if "core" in record.traits and not (left or tagged):
            faults.append(f"{name} is decomposed")
        elif "core" not in record.traits and left:
            faults.append(f"{name} is left")
    assert not faults, "\n".join(faults)


def test_no_core_operator_of_inference_is_missing(records):
    tagged = set()
    for qualified in torch._C._dispatch_get_all_op_names():
        name = qualified.replace("::", ".") + ("" if "." in qualified else ".default")
        op = overload(name) if name.startswith("aten.") and "backward" not in name else None
        if op is not None and torch.Tag.core in op.tags:
            tagged.add(name)
    assert len(tagged) > 180
    assert tagged - set(records) == set()
