"""Messages to and from the engine. engine/formats/wire_writer.cpp defines the format.

Each piece of the format is described once, as a `Codec` that both reads and writes it.
"""

from __future__ import annotations

import dataclasses
import struct
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch

from fxsmith import ir
from fxsmith.errors import InputError, Unsupported

HEADER = b"FXSW\x01"
_INLINE, _FAKE, _SHARED = range(3)  # Where a tensor has its bytes.
_DTYPE_NAMES = """
    bool uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex32 complex64
    complex128 uint16 uint32 uint64 float8_e4m3fn float8_e5m2 float8_e4m3fnuz float8_e5m2fnuz
    float8_e8m0fnu"""
_FORMAT_NAMES = "contiguous_format channels_last channels_last_3d preserve_format"
_LAYOUT_NAMES = "strided sparse_coo sparse_csr sparse_csc sparse_bsr sparse_bsc _mkldnn"


class Reader:
    def __init__(self, message: bytes) -> None:
        if not message.startswith(HEADER):
            raise InputError("the fxsmith command and its Python package are of different versions")
        self._message = message
        self._at = len(HEADER)
        self.seen: dict[str, list[Any]] = {}

    def count(self) -> int:
        number = self._message[self._at]
        self._at += 1
        return number if number < 0x80 else number & 0x7F | self.count() << 7

    def take(self, size: int) -> bytes:
        self._at += size
        return self._message[self._at - size : self._at]

    def at_end(self) -> bool:
        return self._at == len(self._message)

    def text(self) -> str:
        return TEXT.read(self)

    def value(self) -> Any:
        return VALUE.read(self)

    def program(self) -> ir.Program:
        return PROGRAM.read(self)


class Writer:
    def __init__(self) -> None:
        self.buffer = bytearray(HEADER)
        # The number of each thing written, and the thing, kept so that its id is not used again.
        self.seen: dict[str, dict[Any, tuple[int, Any]]] = {}

    def count(self, number: int) -> None:
        while number >= 0x80:
            self.buffer.append(number & 0x7F | 0x80)
            number >>= 7
        self.buffer.append(number)

    def text(self, text: str) -> Writer:
        TEXT.write(self, text)
        return self

    def value(self, value: Any) -> Writer:
        VALUE.write(self, value)
        return self

    def program(self, program: ir.Program) -> Writer:
        PROGRAM.write(self, program)
        return self

    def message(self) -> bytes:
        return bytes(self.buffer)


class Codec(NamedTuple):
    read: Callable[[Reader], Any]
    write: Callable[[Writer, Any], None]


def _mapped(codec: Codec, decode: Callable[[Any], Any], encode: Callable[[Any], Any]) -> Codec:
    read, write = codec
    return Codec(lambda r: decode(read(r)), lambda w, value: write(w, encode(value)))


def _later(codec: Callable[[], Codec]) -> Codec:
    return Codec(lambda r: codec().read(r), lambda w, value: codec().write(w, value))


def _choice(options: Sequence[Any]) -> Codec:
    numbers = {option: number for number, option in enumerate(options)}

    def write(w: Writer, option: Any) -> None:
        if option not in numbers:
            raise Unsupported(f"the engine does not know {option}")
        w.count(numbers[option])

    return Codec(lambda r: options[r.count()], write)


def _optional(codec: Codec, absent: Any = None) -> Codec:
    def write(w: Writer, value: Any) -> None:
        w.count(value is not absent)
        if value is not absent:
            codec.write(w, value)

    return Codec(lambda r: codec.read(r) if r.count() else absent, write)


def _many(codec: Codec, kind: type = list) -> Codec:
    read_item, write_item = codec

    def write(w: Writer, items: Any) -> None:
        w.count(len(items))
        for item in items:
            write_item(w, item)

    return Codec(lambda r: kind([read_item(r) for _ in range(r.count())]), write)


def _fields(*codecs: Codec) -> Codec:
    readers = [codec.read for codec in codecs]

    def write(w: Writer, values: Any) -> None:
        for codec, value in zip(codecs, values, strict=True):
            codec.write(w, value)

    return Codec(lambda r: tuple([read(r) for read in readers]), write)


def _record(kind: type, *codecs: Codec) -> Codec:
    """A dataclass, whose fields are in the order of the wire."""
    names = [field.name for field in dataclasses.fields(kind)]
    return _mapped(
        _fields(*codecs), lambda values: kind(*values), lambda it: [getattr(it, n) for n in names]
    )


def _named(codec: Codec) -> Codec:
    return _mapped(_many(_fields(TEXT, codec)), dict, dict.items)


def _shared(table: str, codec: Codec, key: Callable[[Any], Any] = id) -> Codec:
    """Written once, after a 0. Later uses give its number, from 1."""

    def read(r: Reader) -> Any:
        if number := r.count():
            return r.seen[table][number - 1]
        value = codec.read(r)
        r.seen.setdefault(table, []).append(value)
        return value

    def write(w: Writer, value: Any) -> None:
        seen = w.seen.setdefault(table, {})
        if known := seen.get(key(value)):
            w.count(known[0])
        else:
            seen[key(value)] = (len(seen) + 1, value)
            w.count(0)
            codec.write(w, value)

    return Codec(read, write)


def _read_integer(r: Reader) -> int:
    bits = r.count()
    return ~(bits >> 1) if bits & 1 else bits >> 1


def _write_integer(w: Writer, integer: int) -> None:
    if not -(2**63) <= integer < 2**63:
        raise Unsupported(f"{integer} does not fit in 64 bits")
    w.count(~(integer << 1) if integer < 0 else integer << 1)


def _write_blob(w: Writer, data: bytes) -> None:
    w.count(len(data))
    w.buffer += data


def _read_size(r: Reader) -> int | ir.Size:
    constant, terms = _read_integer(r), _TERMS.read(r)
    return ir.Size(constant, terms) if terms else constant


def _write_size(w: Writer, size: int | ir.Size) -> None:
    constant, terms = (size.constant, size.terms) if isinstance(size, ir.Size) else (size, ())
    _write_integer(w, constant)
    _TERMS.write(w, terms)


def _read_tensor(r: Reader) -> ir.Tensor:
    described = _TYPE.read(r)
    form = r.count()
    if form == _FAKE:
        return ir.Tensor(described, None, r.text())
    return ir.Tensor(described, (_SHARED_STORAGE if form == _SHARED else _STORAGE).read(r))


def _write_tensor(w: Writer, tensor: ir.Tensor) -> None:
    _TYPE.write(w, tensor.type)
    if tensor.storage is None:
        w.count(_FAKE)
        w.text(tensor.fake_name)
    elif isinstance(tensor.storage.data, ir.Block):
        w.count(_SHARED)
        _SHARED_STORAGE.write(w, tensor.storage)
    else:
        w.count(_INLINE)
        _STORAGE.write(w, tensor.storage)


def _write_value(w: Writer, value: Any) -> None:
    index = _ALTERNATIVE_OF[type(value)]
    w.count(index)
    _ALTERNATIVES[index][1].write(w, value)


def _from_torch(names: str) -> Codec:
    return _choice([getattr(torch, name, name) for name in names.split()])


VALUE: Codec = Codec(lambda r: _ALTERNATIVES[r.count()][1].read(r), _write_value)
_FLAG = _choice((False, True))
_INTEGER = Codec(_read_integer, _write_integer)
_REAL = Codec(
    lambda r: struct.unpack("<d", r.take(8))[0], lambda w, x: w.buffer.extend(struct.pack("<d", x))
)
_BLOB = Codec(lambda r: r.take(r.count()), _write_blob)
_UTF8 = _mapped(
    _BLOB,
    lambda b: b.decode(errors="surrogateescape"),
    lambda t: t.encode(errors="surrogateescape"),
)
TEXT = _shared("text", _UTF8, str)
_SIZE = Codec(_read_size, _write_size)
_SIZES = _many(_SIZE, tuple)
_BOUND = _optional(_INTEGER)
_ATOM = _record(ir.Atom, _choice(ir.ATOM_KINDS), TEXT, _SIZES, _BOUND)
_TERMS: Codec = _many(_fields(_INTEGER, _many(_ATOM, tuple)), tuple)
_DTYPE = _from_torch(_DTYPE_NAMES)
_LAYOUT = _from_torch(_LAYOUT_NAMES)
_TYPE = _shared("type", _record(ir.TensorType, _DTYPE, _SIZES, _SIZES, _SIZE, _FLAG, _LAYOUT, TEXT))
_STORAGE = _shared("storage", _record(ir.Storage, _BLOB))
_BLOCK = _record(ir.Block, TEXT, _INTEGER, _INTEGER)
_SHARED_STORAGE = _shared("storage", _record(ir.Storage, _BLOCK))
_VALUES = _many(VALUE)
_NAMED_VALUES = _named(VALUE)
_MAYBE_VALUE = _optional(VALUE, ir.ABSENT)
_NODE = _record(
    ir.Node,
    *(TEXT, _choice(ir.NODE_KINDS), TEXT, _VALUES, _NAMED_VALUES),
    *(_MAYBE_VALUE, _MAYBE_VALUE, _many(_fields(TEXT, TEXT)), _named(TEXT)),
)
_ATTRIBUTE = _record(ir.Attribute, VALUE, _choice(ir.ATTRIBUTE_ROLES))
_GRAPH = _record(ir.Graph, _many(_NODE), _named(_ATTRIBUTE), _FLAG)
_SEQUENCE = _mapped(
    _fields(_FLAG, _VALUES),
    lambda read: tuple(read[1]) if read[0] else read[1],
    lambda items: (isinstance(items, tuple), items),
)

# In the order of the engine's Value::Variant.
_ALTERNATIVES: list[tuple[type, Codec]] = [
    (type(None), Codec(lambda r: None, lambda w, none: None)),
    (bool, _FLAG),
    (int, _INTEGER),
    (float, _REAL),
    (complex, _mapped(_fields(_REAL, _REAL), lambda z: complex(*z), lambda z: (z.real, z.imag))),
    (str, TEXT),
    (torch.dtype, _DTYPE),
    (torch.memory_format, _from_torch(_FORMAT_NAMES)),
    (torch.layout, _LAYOUT),
    (torch.device, _mapped(TEXT, torch.device, str)),
    (ir.NodeRef, _record(ir.NodeRef, TEXT)),
    (ir.Size, _SIZE),
    (ir.SymExpr, _record(ir.SymExpr, _choice(ir.EXPRESSION_KINDS), TEXT, _many(TEXT, tuple))),
    (ir.TensorType, _TYPE),
    (ir.Tensor, _shared("tensor", Codec(_read_tensor, _write_tensor))),
    (ir.CustomObject, _shared("object", _record(ir.CustomObject, TEXT, TEXT))),
    (ir.Graph, _GRAPH),
    (ir.Opaque, _record(ir.Opaque, _choice(ir.OPAQUE_KINDS), TEXT)),
    (list, _SEQUENCE),
    (dict, _NAMED_VALUES),
]
_ALTERNATIVE_OF = {kind: index for index, (kind, _) in enumerate(_ALTERNATIVES)}
_ALTERNATIVE_OF[tuple] = _ALTERNATIVE_OF[list]

_TREE: Codec = _record(
    ir.TreeSpec, _choice(ir.TREE_KINDS), _many(_later(lambda: _TREE)), _many(TEXT), TEXT, TEXT
)
_CALL_SPEC = _record(ir.CallSpec, _TREE, _TREE, _many(TEXT))
PROGRAM = _record(
    ir.Program,
    _choice(ir.DIALECTS),
    _FLAG,
    _named(_record(ir.SymbolRange, _BOUND, _BOUND, _BOUND)),
    _GRAPH,
    _many(_record(ir.InputSpec, _choice(ir.INPUT_KINDS), TEXT, TEXT, _FLAG, TEXT, _MAYBE_VALUE)),
    _many(_record(ir.OutputSpec, _choice(ir.OUTPUT_KINDS), VALUE, TEXT)),
    _NAMED_VALUES,
    _NAMED_VALUES,
    _CALL_SPEC,
    _many(_record(ir.ModuleCall, TEXT, _optional(_CALL_SPEC), _VALUES, _VALUES)),
    _NAMED_VALUES,
    _named(TEXT),
)
