"""Sees the script run a file that it has made, on ExecuTorch's runtime or on ONNX Runtime."""

from __future__ import annotations

import collections
import contextlib
import functools
import os
import weakref
import zlib
from collections.abc import Callable
from typing import Any

import torch

from fxsmith.probes import probe
from fxsmith.probes.holders import ONLY_METHOD
from fxsmith.probes.hooks import wrap_in
from fxsmith.probes.patching import when_imported

# An evaluation makes thousands. Beyond the first few, only new sizes and layouts are compared.
_FIRST_CALLS, _MOST_CALLS = 2, 6


class _File:
    def __init__(self, lowering: int) -> None:
        self.lowering = lowering
        self.calls: dict[str, list[Any]] = collections.defaultdict(list)  # Their inputs' types.


_files: weakref.WeakKeyDictionary[Any, dict[Any, _File]] = weakref.WeakKeyDictionary()  # By probe.
_loaded: weakref.WeakKeyDictionary[Any, tuple[_File, str]] = weakref.WeakKeyDictionary()


def note_file(lowering: int, path: str) -> None:
    _files.setdefault(probe.newest(), {})[_digest_of(path)] = _File(lowering)


def _digest_of(source: Any) -> tuple[int, int]:
    """Of a file or of bytes. An ONNX file's weights may lie apart, so the latest file wins."""
    if not isinstance(source, str | os.PathLike):
        return len(source), zlib.crc32(source)
    checksum = 0
    with open(source, "rb") as file:
        while chunk := file.read(1 << 22):
            checksum = zlib.crc32(chunk, checksum)
        return file.tell(), checksum


def _quietly(action: Callable[[Any], Any]) -> None:
    if listening := probe.current():
        with listening.undisturbed(), contextlib.suppress(TypeError):  # Some other source or input.
            action(listening.listener)


def _remember(loaded: Any, source: Any) -> None:
    files = _files.get(probe.newest())
    if file := files and files.get(_digest_of(source)):
        _loaded[loaded] = (file, ONLY_METHOD)


def _on_load(original: Any, *args: Any, **kwargs: Any) -> Any:
    __tracebackhide__ = True
    loaded = original(*args, **kwargs)
    _quietly(lambda _: _remember(loaded, [*args, *kwargs.values()][0]))
    return loaded


def _on_session(original: Any, session: Any, *args: Any, **kwargs: Any) -> None:
    __tracebackhide__ = True
    original(session, *args, **kwargs)
    _quietly(lambda _: _remember(session, [*args, *kwargs.values()][0]))


def _on_load_method(original: Any, program: Any, *args: Any, **kwargs: Any) -> Any:
    __tracebackhide__ = True
    method = original(program, *args, **kwargs)
    if program in _loaded:
        _loaded[method] = (_loaded[program][0], [*args, *kwargs.values()][0])
    return method


def _tell(listener: Any, loaded: Any, inputs: Any, method: str | None = None) -> None:
    file, own_method = _loaded[loaded]
    leaves = torch.utils._pytree.tree_leaves(inputs)
    types = [(value.shape, value.stride()) for value in leaves if torch.is_tensor(value)]
    calls = file.calls[method or own_method]
    if len(calls) < (_FIRST_CALLS if types in calls else _MOST_CALLS):
        calls.append(types)
        listener.ran(file.lowering, method or own_method, leaves)


def _on_call(original: Any, loaded: Any, *args: Any, **kwargs: Any) -> Any:
    __tracebackhide__ = True
    if loaded in _loaded:
        _quietly(lambda listener: _tell(listener, loaded, kwargs.get("inputs", args[:1])))
    return original(loaded, *args, **kwargs)


def _on_named_call(original: Any, loaded: Any, *args: Any, **kwargs: Any) -> Any:
    __tracebackhide__ = True
    name, inputs = kwargs.get("method_name") or args[0], kwargs.get("inputs", args[1:2])
    if loaded in _loaded:
        _quietly(lambda listener: _tell(listener, loaded, inputs, name))
    return original(loaded, *args, **kwargs)


def _on_session_run(original: Any, session: Any, *args: Any, **kwargs: Any) -> Any:
    __tracebackhide__ = True

    def tell(listener: Any) -> None:
        feed = kwargs.get("input_feed") or args[1]
        _tell(listener, session, [torch.tensor(feed.get(it.name)) for it in session.get_inputs()])

    if session in _loaded:
        _quietly(tell)
    return original(session, *args, **kwargs)


_LOADERS = ("_load_program", "_load_for_executorch")
_WRAPPERS: dict[str, dict[str, Any]] = {
    "executorch.extension.pybindings.portable_lib": {
        **{f"{name}{source}": _on_load for name in _LOADERS for source in ("", "_from_buffer")},
        "ExecuTorchProgram.load_method": _on_load_method,
        **{f"ExecuTorchMethod.{name}": _on_call for name in ("__call__", "call", "set_inputs")},
        **{f"ExecuTorchModule.{name}": _on_call for name in ("__call__", "forward")},
        "ExecuTorchModule.run_method": _on_named_call,
    },
    "onnxruntime": {
        "InferenceSession.__init__": _on_session,
        "InferenceSession.run": _on_session_run,
    },
}


@functools.cache
def install() -> None:
    for module, wrappers in _WRAPPERS.items():
        when_imported(module, functools.partial(wrap_in, wrappers))
