"""The content of weights. Each is shared with the engine once, however often it is copied."""

from __future__ import annotations

import weakref
from dataclasses import dataclass
from typing import Any

from torch.multiprocessing.reductions import StorageWeakRef

from fxsmith import ir
from fxsmith.convert import blocks

_SAMPLED_BYTES = 509


@dataclass
class _Known:
    storage: Any  # Weakly.
    signs: tuple[Any, ...]  # While these stay, so has the content.
    block: ir.Block


class Contents:
    def __init__(self, file: str) -> None:
        """Without a file, all content is copied."""
        self.file = file
        self.added: list[ir.Block] = []  # Both are for the engine to hear of.
        self.released: list[int] = []
        self._known: dict[int, _Known] = {}
        self._by_sample: dict[tuple[int, bytes], weakref.WeakSet[ir.Block]] = {}
        self._in_program: dict[int, bytes | ir.Block] = {}
        self._is_thorough = False

    def start_program(self, is_thorough: bool = False) -> None:
        """A write through `.data` leaves no sign. Unless thorough, a sample must show it."""
        self._in_program, self._is_thorough = {}, is_thorough
        self._known = {k: v for k, v in self._known.items() if not v.storage.expired()}

    def of_tensor(self, tensor: Any) -> bytes | ir.Block:
        version = 0 if tensor.is_inference() else tensor._version
        return self.of_storage(tensor.untyped_storage(), version)

    def of_storage(self, storage: Any, version: int = 0) -> bytes | ir.Block:
        if storage._cdata not in self._in_program:
            is_small = storage.nbytes() < blocks.WORTH_SHARING or not self.file
            content = blocks.bytes_of(storage) if is_small else self._block_of(storage, version)
            self._in_program[storage._cdata] = content
        return self._in_program[storage._cdata]

    def _block_of(self, storage: Any, version: int) -> ir.Block:
        size = storage.nbytes()
        sample = bytes(blocks.view_of(storage).cast("B")[:: size // _SAMPLED_BYTES | 1])
        signs = (storage.data_ptr(), size, version, sample)

        def is_free(block: ir.Block) -> bool:  # One block twice would tie two weights.
            return not any(block is taken for taken in self._in_program.values())

        known = self._known.get(storage._cdata)
        if known and known.signs == signs and is_free(known.block) and not self._is_thorough:
            return known.block
        alike = self._by_sample.setdefault((size, sample), weakref.WeakSet())
        candidates = sorted(alike, key=lambda it: (not known or it is not known.block, it.offset))
        block = next((it for it in candidates if is_free(it) and blocks.holds(storage, it)), None)
        if block is None:
            block = blocks.appended(blocks.view_of(storage), self.file)
            alike.add(block)
            self.added.append(block)
            weakref.finalize(block, self.released.append, block.offset)
        self._known[storage._cdata] = _Known(StorageWeakRef(storage), signs, block)
        return block
