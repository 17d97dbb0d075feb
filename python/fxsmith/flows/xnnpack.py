"""ExecuTorch with XNNPACK, in floats and in eight bits."""

from __future__ import annotations

from typing import Any

from fxsmith.declarations import declare
from fxsmith.flows.flow import Flow
from fxsmith.flows.quantising import load_quantised_kernels, quantised


@declare(artifact="pte")
def lower_to_xnnpack(program: Any) -> Any:
    from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
    from executorch.exir import to_edge_transform_and_lower

    return to_edge_transform_and_lower(program, partitioner=[XnnpackPartitioner()]).to_executorch()


@declare(options=["per_channel", "dynamic"])
def quantise_for_xnnpack(program: Any, per_channel: bool = False, dynamic: bool = False) -> Any:
    from executorch.backends.xnnpack.quantizer import xnnpack_quantizer

    load_quantised_kernels()
    config = xnnpack_quantizer.get_symmetric_quantization_config(
        is_per_channel=per_channel, is_dynamic=dynamic
    )
    return quantised(program, xnnpack_quantizer.XNNPACKQuantizer().set_global(config))


FLOAT = Flow(lower_to_xnnpack)
INT8 = Flow(lower_to_xnnpack, quantise_for_xnnpack)
