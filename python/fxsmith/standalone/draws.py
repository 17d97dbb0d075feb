"""Tests `result/random` on what two programs gave under the same list of seeds."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import torch

from fxsmith.standalone.behaviour import values_differ


def fixed_draws(expected: list[Any], actual: list[Any]) -> Iterator[str]:
    varies = [any(values_differ(runs[0], run) for run in runs) for runs in (expected, actual)]
    if varies == [True, False]:
        yield "it no longer depends on the seed"


def tied_draws(expected: list[tuple[Any, Any]], actual: list[tuple[Any, Any]]) -> Iterator[str]:
    differs = [any(values_differ(*pair) for pair in runs) for runs in (expected, actual)]
    if differs == [True, False]:
        yield "it is no longer a draw of its own"


def summary_of(value: Any, name: str) -> float:
    x = torch.as_tensor(value).to(torch.cdouble).real.flatten()
    terms = {"first element": x[:1], "mean": x, "share of zeros": x == 0}
    return terms.get(name, (x - x.mean()).abs()).double().mean().item()


def other_distribution(
    expected: list[Any], actual: list[Any], summary: str, threshold: float
) -> Iterator[str]:
    was, now = (
        sum(summary_of(v, summary) <= threshold for v in runs) for runs in (expected, actual)
    )
    if abs(was - now) > len(expected) / 2:
        yield f"its {summary} is at most {threshold} in {now} runs, and not in {was}"
