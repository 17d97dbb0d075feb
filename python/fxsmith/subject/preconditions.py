"""Turns away the programs that a pass's own pipeline would never hand it."""

from __future__ import annotations

from typing import Any

import torch

from fxsmith.convert.targets import is_operator, target_name
from fxsmith.errors import Refusal
from fxsmith.standalone.errors import error_text
from fxsmith.subject.dialects import aten_source
from fxsmith.subject.stage import Stage


def needs_preparing(stage: Stage) -> bool:
    return bool(stage.earlier or stage.requires.get("partitioner") or stage.requires.get("checks"))


def require_partitioned(stage: Stage, program: Any) -> None:
    """Only the calls that the pass names count: the others might as well be outside the part.

    Random ones count too, for a pass that folds or merges whatever it gets is not told of them.
    """
    named = {name.removeprefix("edge.") for name in stage.reach.operators}
    named |= {
        target_name(node.target).removeprefix("edge.")
        for node in program.graph.nodes
        if torch.Tag.nondeterministic_seeded in getattr(node.target, "tags", ())
    }
    calls = {
        node.name: target_name(node.target).removeprefix("edge.")
        for node in program.graph.nodes
        if is_operator(node.target)
    }
    wanted = {node: op for node, op in calls.items() if named & _spellings_of(op)}
    if not wanted:
        return
    try:
        taken = {node.name for node in stage.requires["partitioner"].value(program)}
    except Exception as error:
        raise Refusal(f"its partitioner raises {error_text(error)}") from error
    for node, operator in wanted.items():
        if node not in taken:
            raise Refusal(f"its partitioner does not take this call of {operator}")


def _spellings_of(operator: str) -> set[str]:
    """An earlier pass may turn a dim-order operator back into the aten one that the pass names."""
    packet, source = operator.rpartition(".")[0], aten_source(operator)
    return {operator, packet} | ({source, f"{source}.default"} if source != packet else set())


def require_checks(stage: Stage, program: Any) -> None:
    for check in stage.requires.get("checks", []):
        outcome = check.value(program)
        if outcome is False or (outcome and isinstance(outcome, str)):
            raise Refusal(outcome or f"{check.attribute} gave False")
