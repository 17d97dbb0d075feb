"""Large tensors, which are mapped from the engine's file and never sent. See shared_block.h."""

from __future__ import annotations

import ctypes
import mmap
import os
import weakref
from typing import Any

import torch

from fxsmith import ir
from fxsmith.errors import Unsupported

WORTH_SHARING = 1 << 16

_libc = ctypes.CDLL(None, use_errno=True)
_libc.mmap.restype = ctypes.c_ssize_t
_libc.mmap.argtypes = (ctypes.c_void_p, ctypes.c_size_t, *[ctypes.c_int] * 3, ctypes.c_long)
_libc.munmap.argtypes = (ctypes.c_void_p, ctypes.c_size_t)
_libc.memcmp.argtypes = (ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t)
_mapped: dict[int, ir.Block] = {}  # By address.


def _map(block: ir.Block) -> int:
    """Copy on write. Python's own mmap would keep a descriptor open for each tensor."""
    with open(block.file, "rb") as file:
        access = mmap.PROT_READ | mmap.PROT_WRITE
        address = _libc.mmap(
            None, block.size, access, mmap.MAP_PRIVATE, file.fileno(), block.offset
        )
    if address == -1:
        raise OSError(ctypes.get_errno(), "cannot map a tensor")
    return address


def _unmap(address: int) -> None:
    _libc.munmap(address, _mapped.pop(address).size)


def storage_of(block: ir.Block) -> Any:
    address = _map(block)
    _mapped[address] = block
    memory = (ctypes.c_char * block.size).from_address(address)
    weakref.finalize(memory, _unmap, address)
    return torch.frombuffer(memory, dtype=torch.uint8).untyped_storage()


def bytes_of(storage: Any) -> bytes:
    return ctypes.string_at(storage.data_ptr(), storage.nbytes())


def view_of(storage: Any) -> memoryview:
    """Valid while `storage` lives."""
    return memoryview((ctypes.c_char * storage.nbytes()).from_address(storage.data_ptr()))


def content_of(storage: Any, file: str) -> bytes | ir.Block:
    """Its bytes as they are now. Those of a large storage stay in `file`, or are added to it."""
    if storage.nbytes() < WORTH_SHARING:
        return bytes_of(storage)
    block = _mapped.get(storage.data_ptr())
    if block is not None and block.size == storage.nbytes() and holds(storage, block):
        return block
    return appended(view_of(storage), file)


def appended(data: bytes | memoryview, file: str) -> ir.Block:
    """In one write, since other processes add blocks too."""
    padding = bytes(-len(data) % mmap.PAGESIZE)
    descriptor = os.open(file, os.O_WRONLY | os.O_APPEND)
    try:
        written = os.writev(descriptor, [data, padding])
        if written != len(data) + len(padding):
            raise Unsupported(f"a tensor of {len(data)} bytes is too large to share")
        return ir.Block(file, os.lseek(descriptor, 0, os.SEEK_CUR) - written, len(data))
    finally:
        os.close(descriptor)


def holds(storage: Any, content: bytes | memoryview | ir.Block) -> bool:
    if not isinstance(content, ir.Block):
        return bytes_of(storage) == content
    address = _map(content)
    is_same = _libc.memcmp(address, storage.data_ptr(), content.size) == 0
    _libc.munmap(address, content.size)
    return is_same
