"""Arm's backend. Its partitions run on the TOSA reference model, and the rest in PyTorch."""

from __future__ import annotations

from typing import Any

from fxsmith.declarations import declare
from fxsmith.flows.flow import Flow
from fxsmith.flows.quantising import quantised
from fxsmith.standalone.other_runtimes import without_debugger

declared_for_tosa = declare(
    artifact="callable",
    runtime="tosa-reference-model",
    requires={"static_shapes": True},
    changes={"precision": 3e-4},  # It writes `asin`, `erf` and others as polynomials.
)


def lower_to_tosa(program: Any, specification: str, passes: Any = None) -> Any:
    from executorch.backends.arm.test.runner_utils import TosaReferenceModelDispatch
    from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec
    from executorch.backends.arm.tosa.partitioner import TOSAPartitioner
    from executorch.exir import EdgeCompileConfig, to_edge_transform_and_lower

    partitioner = TOSAPartitioner(TosaCompileSpec(specification))
    config = EdgeCompileConfig(_check_ir_validity=False)
    edge = to_edge_transform_and_lower(program, passes, [partitioner], compile_config=config)
    module = edge.exported_program().module()

    def run(*args: Any, **kwargs: Any) -> Any:
        with without_debugger(), TosaReferenceModelDispatch() as mode:
            mode.ran_tosa_dispatch = True  # Or it raises where nothing was delegated.
            return module(*args, **kwargs)

    return run


@declared_for_tosa
def lower_to_tosa_fp(program: Any) -> Any:
    return lower_to_tosa(program, "TOSA-1.0+FP")


@declared_for_tosa
def lower_to_tosa_int(program: Any) -> Any:
    return lower_to_tosa(program, "TOSA-1.0+INT")


# It narrows int64 to int32, on purpose.
@declare(options=["per_channel"], requires={"static_shapes": True}, changes={"dtypes": True})
def quantise_for_tosa(program: Any, per_channel: bool = False) -> Any:
    from executorch.backends.arm.quantizer import TOSAQuantizer, get_symmetric_quantization_config
    from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec

    config = get_symmetric_quantization_config(is_per_channel=per_channel)
    return quantised(program, TOSAQuantizer(TosaCompileSpec("TOSA-1.0+INT")).set_global(config))


FLOAT = Flow(lower_to_tosa_fp)
INT8 = Flow(lower_to_tosa_int, quantise_for_tosa)
