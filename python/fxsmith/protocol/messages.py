"""Requests and answers as bytes on a socket. See bridge/messages.h."""

from __future__ import annotations

import dataclasses
import os
import socket
import struct
import traceback
from collections.abc import Callable
from typing import Any

from fxsmith import ir
from fxsmith.errors import InputError, Refusal, Unsupported
from fxsmith.protocol.requests import NESTED, REQUESTS, Answer, Envelope
from fxsmith.wire import Reader, Writer

_LENGTH = struct.Struct("<Q")


def send(channel: socket.socket, message: bytes) -> None:
    channel.sendall(_LENGTH.pack(len(message)) + message)


def receive(channel: socket.socket) -> bytes:
    """Raises EOFError once the other side has gone."""

    def exactly(size: int) -> bytes:
        data = bytearray()
        while len(data) < size:
            chunk = channel.recv(min(size - len(data), 1 << 20))
            if not chunk:
                raise EOFError
            data += chunk
        return bytes(data)

    return exactly(_LENGTH.unpack(exactly(_LENGTH.size))[0])


def reader_of(encoded: str) -> Reader:
    """For a message that travels as a text field of another, and so can be a cache's key."""
    return Reader(encoded.encode(errors="surrogateescape"))


class Request:
    def __init__(self, message: bytes) -> None:
        self._reader = Reader(message)
        self.envelope = Envelope(**self._reader.value())
        self.subject = self._reader.text()

    def answered_by(self, server: Any) -> Answer:
        asked = _record(REQUESTS[self.envelope.kind], self._reader.value())
        return getattr(server, self.envelope.kind)(asked, self.envelope)


def _record(kind: type, fields: dict[str, Any]) -> Any:
    nested = {k: _record(NESTED[k], v) for k, v in fields.items() if k in NESTED and v is not None}
    return kind(**fields | nested)


def _plain(record: Any) -> Any:
    is_record = dataclasses.is_dataclass(record) and not isinstance(record, ir.Tensor)
    return vars(record) if is_record else record


def answer_of(respond: Callable[[], Answer]) -> bytes:
    def write(writer: Writer) -> None:
        record, program = respond()
        writer.value(_plain(record))
        if program is not None:
            writer.program(program)

    return written_answer(write)


def written_answer(write: Callable[[Writer], object]) -> bytes:
    """What `write` writes, or the answer that stands for what it raises."""
    try:
        write(answer := Writer().text("ok"))
    except Unsupported as limit:
        answer = Writer().text("unsupported").text(str(limit))
    except Refusal as refusal:
        answer = Writer().text("refused").text(str(refusal))
    except InputError as error:
        answer = Writer().text("input").text(str(error))
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{os.path.basename(place.filename)}:{place.lineno}"
        answer = Writer().text("error").text(f"{type(error).__name__}: {error} ({where})")
    return answer.message()
