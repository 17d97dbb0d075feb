"""Dynamo's graphs call plain `torch` functions and methods, which the engine has no names for."""

from __future__ import annotations

from typing import Any

import torch
from torch.fx.experimental.proxy_tensor import make_fx

from fxsmith.errors import Unsupported
from fxsmith.probes.holders import Held, held_first
from fxsmith.standalone.behaviour import copied
from fxsmith.standalone.errors import error_text


def is_dynamos(module: Any) -> bool:
    inputs = module.graph.find_nodes(op="placeholder")
    return any("example_value" in node.meta and "val" not in node.meta for node in inputs)


def traced_to_operators(module: Any, inputs: list[Any]) -> Held:
    """By running it on copies of the inputs. Its code may be stale, so its nodes are run."""

    def run(*given: Any) -> Any:
        return torch.fx.Interpreter(module).run(*given)

    try:
        with torch.random.fork_rng(devices=[]), torch.no_grad(), torch._guards.tracing(None):
            traced = make_fx(run)(*copied(dict(enumerate(inputs))).values())
    except Exception as error:
        raise Unsupported(f"it cannot be traced to operators: {error_text(error)}") from error
    traced.graph.set_codegen(torch.fx.graph.CodeGen())
    return held_first(traced, [], None)
