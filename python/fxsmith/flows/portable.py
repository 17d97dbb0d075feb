"""ExecuTorch with no backend."""

from __future__ import annotations

from typing import Any

from fxsmith.declarations import declare
from fxsmith.flows.flow import Flow


@declare(artifact="pte")
def lower_to_portable(program: Any) -> Any:
    from executorch.exir import to_edge_transform_and_lower

    return to_edge_transform_and_lower(program).to_executorch()


FLOW = Flow(lower_to_portable)
