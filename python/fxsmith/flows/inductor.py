"""`torch.compile`, which compiles at the first call."""

from __future__ import annotations

from typing import Any

import torch

from fxsmith.declarations import declare
from fxsmith.flows.flow import Flow


@declare(artifact="callable", runtime="inductor", refusals=["Unsupported", "UserError"])
@declare(changes={"casts": True})  # On purpose: see its option `emulate_precision_casts`.
def compile_with_inductor(program: Any) -> Any:
    torch.compiler.reset()
    module, dynamic = program.module(check_guards=False), bool(program.range_constraints)
    return torch.compile(module, fullgraph=True, dynamic=dynamic, options={"compile_threads": 1})


FLOW = Flow(compile_with_inductor)
