"""What some of fxsmith's functions come to on an ordinary program. Short scripts use these."""

from __future__ import annotations

from typing import Any

import torch

from fxsmith.backends.pytorch import export_like
from fxsmith.flows import arm, quantising
from fxsmith.standalone import harness


def stand_ins_for(is_static: bool, writes: bool) -> dict[Any, Any]:
    found: dict[Any, Any] = {} if writes else {quantising.quantised: quantised}
    found[arm.lower_to_tosa] = lower_to_tosa
    if is_static:
        found |= {harness.shape_env_of: no_shape_env, export_like: export_statically}
    return found


def no_shape_env(program: Any) -> None:
    return None


def export_statically(program: Any, module: Any) -> Any:
    return torch.export.export(module, *program.example_inputs)


def quantised(program: Any, quantizer: Any) -> Any:
    from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

    prepared = prepare_pt2e(program.module(check_guards=False), quantizer)
    prepared(*program.example_inputs[0], **program.example_inputs[1])
    return export_like(program, convert_pt2e(prepared))


def lower_to_tosa(program: Any, specification: str, passes: Any = None) -> Any:
    """The script's test of it brings in the reference model."""
    from executorch import exir
    from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec
    from executorch.backends.arm.tosa.partitioner import TOSAPartitioner

    partitioner = TOSAPartitioner(TosaCompileSpec(specification))
    config = exir.EdgeCompileConfig(_check_ir_validity=False)
    edge = exir.to_edge_transform_and_lower(program, passes, [partitioner], compile_config=config)
    return edge.exported_program().module()
