"""Reads what a pass has raised."""

from __future__ import annotations

import contextlib
import re
import sys
from collections.abc import Iterator


def causes_of(error: BaseException) -> list[BaseException]:
    """The error, then what it was raised from: pass managers wrap what a pass raises."""
    chain = [error]
    while chain[-1].__cause__ is not None and chain[-1].__cause__ not in chain:
        chain.append(chain[-1].__cause__)
    return chain


def error_text(error: BaseException) -> str:
    cause = causes_of(error)[-1]
    # A line that ends in a colon only announces the next.
    said = re.sub(r":\s*\n\s*", ": ", str(cause).strip()).partition("\n")[0]
    return f"{type(cause).__name__}: {said[:500]}" if said else type(cause).__name__


def is_refusal(error: BaseException, refusals: list[str]) -> bool:
    return any(
        kind.strip().rpartition(".")[2] in [base.__name__ for base in type(cause).__mro__]
        and text.strip() in str(cause)
        for kind, _, text in (refusal.partition(":") for refusal in refusals)
        for cause in causes_of(error)
    )


@contextlib.contextmanager
def gone_if_refused(refusals: list[str]) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not is_refusal(error, refusals):
            raise
        print(f"gone: the pass now refuses this program with {error!r}")
        sys.exit(0)
