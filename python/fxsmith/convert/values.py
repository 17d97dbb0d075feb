"""Real tensors, and the fake ones that a graph records, made from the engine's values."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import torch
from torch._subclasses.fake_tensor import FakeTensor, FakeTensorMode
from torch.export.graph_signature import CustomObjArgument

from fxsmith import ir
from fxsmith.convert import blocks
from fxsmith.convert.symbols import SymbolBuilder
from fxsmith.convert.targets import resolve_target
from fxsmith.errors import Unsupported

ObjectMaker = Callable[[ir.CustomObject], Any]


def real_values(values: Any) -> Any:
    """Of literals and real tensors."""
    return ValueBuilder({}, None).value(values)


class ValueBuilder:
    """Keeps identity and shared storage among all that it builds, and shares with no other."""

    def __init__(self, ranges: dict[str, ir.SymbolRange], make_object: ObjectMaker | None) -> None:
        self._ranges = ranges
        self._make_object = make_object
        self._built: dict[Any, Any] = {}
        self._meta_tensors: dict[int, tuple[Any, Any]] = {}  # What lies under each fake tensor.

    @functools.cached_property
    def symbols(self) -> SymbolBuilder:
        return SymbolBuilder(self._ranges)

    @functools.cached_property
    def fake_mode(self) -> Any:
        shape_env = self.symbols.shape_env
        return FakeTensorMode(shape_env=shape_env, allow_non_fake_inputs=True, export=True)

    def value(self, value: Any, node_named: Callable[[str], Any] | None = None) -> Any:
        kind = type(value)
        if kind is ir.NodeRef and node_named is not None:
            return node_named(value.name)
        if kind is list or kind is tuple:
            return kind([self.value(item, node_named) for item in value])
        if kind is dict:
            return {key: self.value(item, node_named) for key, item in value.items()}
        if kind is ir.TensorType:
            return self.fake(value)
        if kind is ir.Tensor:
            return self.tensor(value)
        if kind is ir.Size:
            return self.symbols.size(value)
        if kind is ir.SymExpr:
            return self.symbols.number(value)
        if kind is ir.CustomObject:
            return self._object(value)
        if kind is ir.Opaque:
            if value.kind != "operator":
                raise Unsupported(f"an opaque value ({value.kind}) cannot be made again in Python")
            return resolve_target(value.text)
        return value

    def recorded(self, value: Any, name: str) -> Any:
        """What `meta["val"]` holds for a node of this name."""
        if isinstance(value, ir.CustomObject):
            return CustomObjArgument(name, value.class_name)
        if isinstance(value, ir.Opaque) and value.kind == "token":
            with self.fake_mode:
                return torch.empty(0)
        return self.value(value)

    def tensor(self, tensor: ir.Tensor, parameter: bool = False) -> Any:
        known = self._built.get(tensor)
        if known is None:
            known = self.fake(tensor.type) if tensor.storage is None else self._real(tensor)
        if parameter and not isinstance(known, torch.nn.Parameter):
            known = torch.nn.Parameter(known.detach(), known.requires_grad)
        self._built[tensor] = known
        return known

    def fake(self, described: ir.TensorType, view_of: Any = None) -> Any:
        """With `view_of`, over that fake tensor's storage, which passes use to find aliases."""
        _require_strided(described)
        grad = described.requires_grad and _differentiable(described.dtype)
        if not described.is_static():
            return self._symbolic_fake(described).requires_grad_(grad)
        geometry = (described.sizes, described.strides, described.offset)
        base = self._meta_tensors.get(id(view_of), (None, None))[1]
        if base is not None and base.dtype == described.dtype:
            meta = base.new_empty(0).set_(base.untyped_storage(), geometry[2], *geometry[:2])
        else:
            meta = torch.empty_strided(*geometry[:2], dtype=described.dtype, device="meta")
            if described.offset:
                reach = meta.untyped_storage().nbytes() // meta.itemsize + described.offset
                meta = meta.new_empty(reach).as_strided(*geometry).detach()
        fake = FakeTensor(self.fake_mode, meta, torch.device(described.device))
        if grad:
            fake.requires_grad_()
        self._meta_tensors[id(fake)] = (fake, meta)
        return fake

    def _symbolic_fake(self, described: ir.TensorType) -> Any:
        sizes = [self.symbols.size(size) for size in described.sizes]
        strides = [self.symbols.size(stride) for stride in described.strides]
        with self.fake_mode, self.symbols.shape_env.suppress_guards():
            fake = torch.empty_strided(
                sizes, strides, dtype=described.dtype, device=described.device
            )
            if described.offset == 0:
                return fake
            offset = self.symbols.size(described.offset)
            reach = fake.untyped_storage().nbytes() // fake.itemsize + offset
            return fake.new_empty([reach]).as_strided(sizes, strides, offset).detach()

    def _real(self, tensor: ir.Tensor) -> Any:
        described, storage = tensor.type, tensor.storage
        _require_strided(described)
        assert storage is not None
        if storage not in self._built:
            self._built[storage] = _storage_of(storage.data)
        real = torch.empty(0, dtype=described.dtype)
        real.set_(self._built[storage], described.offset, described.sizes, described.strides)
        return real.requires_grad_(described.requires_grad and _differentiable(described.dtype))

    def _object(self, described: ir.CustomObject) -> Any:
        if self._make_object is None:
            raise Unsupported(f"an object of {described.class_name} cannot be made again in Python")
        if described not in self._built:
            self._built[described] = self._make_object(described)
        return self._built[described]


def _storage_of(data: bytes | memoryview | ir.Block) -> Any:
    if isinstance(data, ir.Block):
        return blocks.storage_of(data)
    whole = torch.frombuffer(bytearray(data), dtype=torch.uint8) if data else torch.empty(0)
    return whole.clone().untyped_storage()  # A clone is aligned.


def _differentiable(dtype: Any) -> bool:
    return dtype.is_floating_point or dtype.is_complex


def _require_strided(described: ir.TensorType) -> None:
    if described.layout != torch.strided:
        raise Unsupported(f"tensors of layout {described.layout} are not built")
