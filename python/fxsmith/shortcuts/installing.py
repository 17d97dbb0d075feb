"""Each short cut leans on private names, and stays off on a release that lacks one."""

from __future__ import annotations

import functools
import gc
from collections.abc import Callable
from typing import Any

from fxsmith.probes.patching import when_imported
from fxsmith.shortcuts import (
    decomposing,
    emitting,
    graphs,
    known_values,
    quantising,
    retracing,
    tables,
)

Shortcut = Callable[[Any], None]
_SHORTCUTS: list[tuple[str, Shortcut]] = [
    ("torch._export.utils", tables.composite_operators),
    ("torch.export.exported_program", tables.default_decompositions),
    ("torch.export.exported_program", tables.overridden_kernels),
    ("torch.export.exported_program", decomposing.light_traces),
    ("torch.export.exported_program", decomposing.idle_decompositions),
    ("torch.fx.traceback", graphs.shared_provenance),
    ("torch.fx.graph_module", graphs.late_code),
    ("torch._export.pass_base", known_values.values_in_export_passes),
    ("executorch.exir.pass_base", known_values.values_in_edge_passes),
    ("executorch.exir.verification.arg_validator", known_values.values_in_verifiers),
    ("executorch.exir.pass_base", retracing.idle_retraces),
    (
        "executorch.backends.xnnpack.quantizer.xnnpack_quantizer_utils",
        quantising.annotated_patterns,
    ),
    ("torchao.quantization.pt2e.qat_utils", quantising.folded_patterns),
    ("torchao.quantization.pt2e.observer", quantising.histogram_search),
    ("torch._decomp.decompositions_for_rng", graphs.unused_random_state),
    ("executorch.exir.program._program", decomposing.functional_programs),
    ("executorch.exir.program._program", emitting.edge_programs_kept),
    ("executorch.exir.tracer", tables.edge_decompositions),
    ("executorch.exir._serialize._dataclass", tables.field_types),
    ("executorch.backends.xnnpack.partition.xnnpack_partitioner", graphs.unread_stack),
    ("executorch.exir.tensor", tables.dim_orders),
    ("torch.onnx._internal.exporter._registration", tables.onnx_registry),
    ("torch.onnx._internal.exporter._decomp", tables.onnx_decompositions),
]
_OBJECTS_BETWEEN_COLLECTIONS = 50_000

switched_off: list[str] = []  # A line for each.


def take(shortcut: Shortcut, module: Any) -> None:
    try:
        shortcut(module)
    except (AttributeError, ImportError) as error:
        switched_off.append(f"the short cut {shortcut.__name__} is off: {error}")


@functools.cache
def install() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    for module, shortcut in _SHORTCUTS:
        when_imported(module, functools.partial(take, shortcut))
