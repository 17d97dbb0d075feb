"""The engine's IR (engine/ir) as plain Python data. Like it, this can hold a wrong program.

A value is None, a bool, int, float, complex or str, a list, tuple or dict of values, one of
PyTorch's dtypes, memory formats, layouts and devices, or an instance of a class below.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from typing import Any

# Kinds are strings. Their order here is their number on the wire.
DIALECTS = ("aten", "core", "edge")
NODE_KINDS = ("placeholder", "get_attr", "call_function", "call_module", "call_method", "output")
ATTRIBUTE_ROLES = ("plain", "parameter", "buffer", "non_persistent_buffer")
ATOM_KINDS = ("symbol", "floor_div", "mod", "max", "min", "opaque")
EXPRESSION_KINDS = ("bool", "float")
OPAQUE_KINDS = ("other", "operator", "token", "module", "lowered_module", "pickle")
TREE_KINDS = ("leaf", "tuple", "list", "dict", "named_tuple", "custom")
# These two are named as PyTorch's InputKind and OutputKind are.
INPUT_KINDS = ("USER_INPUT", "PARAMETER", "BUFFER", "CONSTANT_TENSOR", "CUSTOM_OBJ", "TOKEN")
OUTPUT_KINDS = (
    "USER_OUTPUT",
    "BUFFER_MUTATION",
    "PARAMETER_MUTATION",
    "USER_INPUT_MUTATION",
    "TOKEN",
    "LOSS_OUTPUT",
    "GRADIENT_TO_PARAMETER",
    "GRADIENT_TO_USER_INPUT",
)


class Absent(Enum):
    """Stands for no value where None is one."""

    ABSENT = 0


ABSENT = Absent.ABSENT


@dataclass(frozen=True)
class NodeRef:
    name: str


@dataclass(frozen=True)
class Atom:
    kind: str
    name: str = ""  # Of a symbol, or the `srepr` of an opaque expression.
    operands: tuple[int | Size, ...] = ()
    hint: int | None = None


@dataclass(frozen=True)
class Size:
    """A symbolic size: the constant, plus each coefficient times the product of its atoms."""

    constant: int
    terms: tuple[tuple[int, tuple[Atom, ...]], ...]


@dataclass(frozen=True)
class SymExpr:
    kind: str
    text: str
    symbols: tuple[str, ...]


@dataclass
class SymbolRange:
    min: int | None = None
    max: int | None = None
    hint: int | None = None


@dataclass
class TensorType:
    dtype: Any
    sizes: tuple[int | Size, ...]
    strides: tuple[int | Size, ...]
    offset: int | Size
    requires_grad: bool
    layout: Any
    device: str

    def is_static(self) -> bool:
        return Size not in map(type, (*self.sizes, *self.strides, self.offset))


@dataclass(frozen=True)
class Block:
    """Where a large storage lies in the file that the engine shares."""

    file: str
    offset: int
    size: int


@dataclass(eq=False)
class Storage:
    data: bytes | memoryview | Block


@dataclass(eq=False)
class Tensor:
    type: TensorType
    storage: Storage | None  # None for a fake tensor.
    fake_name: str = ""


@dataclass(eq=False)
class CustomObject:
    class_name: str
    payload: str = ""


@dataclass(frozen=True)
class Opaque:
    kind: str
    text: str


@dataclass
class Node:
    name: str
    kind: str
    target: str = ""
    args: list[Any] = field(default_factory=list)
    kwargs: dict[str, Any] = field(default_factory=dict)
    val: Any = ABSENT
    tensor_meta: Any = ABSENT
    module_stack: list[tuple[str, str]] = field(default_factory=list)  # Paths and class names.
    annotations: dict[str, str] = field(default_factory=dict)


@dataclass
class Attribute:
    value: Any
    role: str = "plain"


@dataclass
class Graph:
    nodes: list[Node]
    attributes: dict[str, Attribute] = field(default_factory=dict)
    returns_bare_value: bool = False


@dataclass
class InputSpec:
    kind: str
    name: str
    target: str = ""
    persistent: bool = True
    class_name: str = ""
    literal: Any = ABSENT


@dataclass
class OutputSpec:
    kind: str
    value: Any
    target: str = ""


@dataclass
class TreeSpec:
    kind: str = "leaf"
    children: list[TreeSpec] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)
    type_name: str = ""
    context: str = ""


@dataclass
class CallSpec:
    inputs: TreeSpec
    outputs: TreeSpec
    argument_names: list[str]


@dataclass
class ModuleCall:
    path: str
    spec: CallSpec | None
    inputs: list[Any]
    outputs: list[Any]


@dataclass
class Program:
    dialect: str
    lifted: bool
    symbols: dict[str, SymbolRange]
    graph: Graph
    inputs: list[InputSpec]
    outputs: list[OutputSpec]
    state_dict: dict[str, Any]
    constants: dict[str, Any]
    call_spec: CallSpec
    module_calls: list[ModuleCall]
    example_inputs: dict[str, Any]
    annotations: dict[str, str]
