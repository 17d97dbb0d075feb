"""How torchao's PT2E quantisation is called. catalogue/torchao.yaml refers to these."""

from __future__ import annotations

from typing import Any

import torch

from fxsmith.backends.pytorch import on_unlifted_module
from fxsmith.backends.sensitivity import results_stay_within
from fxsmith.standalone.behaviour import copied


def eight_bit_quantizer(program: Any) -> Any:
    """XNNPACK's, but with observers that export can trace and that clip nothing."""
    import dataclasses

    from executorch.backends.xnnpack.quantizer import xnnpack_quantizer
    from torchao.quantization.pt2e import MinMaxObserver

    config = xnnpack_quantizer.get_symmetric_quantization_config()
    observer = MinMaxObserver.with_args(eps=2**-12)
    spec = dataclasses.replace(config.input_activation, observer_or_fake_quant_ctr=observer)
    config = dataclasses.replace(config, input_activation=spec, output_activation=spec)
    quantizer = xnnpack_quantizer.XNNPACKQuantizer().set_global(config)
    # These take seconds to export, and are for batch norms that are still being trained.
    quantizer.SUPPORTED_PATTERNS = [p for p in quantizer.SUPPORTED_PATTERNS if not p.is_qat]
    return quantizer


def after_calibration(the_pass: Any, program: Any) -> Any:
    """Prepares, calibrates on two calls, and puts back the state that those changed."""
    from torchao.quantization.pt2e.quantize_pt2e import prepare_pt2e

    def quantised(module: Any) -> Any:
        quantizer = eight_bit_quantizer(program)
        # The quantizer's own rewriting is judged with prepare_pt2e.
        quantizer.transform_for_annotation = lambda unchanged: unchanged
        module = prepare_pt2e(module, quantizer)
        state = copied(dict(enumerate(program.buffers())))
        with torch.no_grad():
            for _ in range(2):
                args, kwargs = copied({"inputs": program.example_inputs})["inputs"]
                module(*args, **kwargs)
            for buffer, first in zip(program.buffers(), state.values(), strict=True):
                if not torch.equal(buffer, first):
                    buffer.copy_(first)
        return the_pass(module)

    return on_unlifted_module(quantised, program)


def without_observers(the_pass: Any, program: Any) -> Any:
    """They pass their input on, and most cannot be exported."""

    def prepared(module: Any) -> Any:
        module = the_pass(module)
        for node in module.graph.find_nodes(op="call_module"):
            node.replace_all_uses_with(node.args[0])
            module.graph.erase_node(node)
        module.delete_all_unused_submodules()
        module.recompile()
        return module

    return on_unlifted_module(prepared, program)


def with_every_call_annotated(the_pass: Any, program: Any) -> Any:
    from torchao.quantization.pt2e import MinMaxObserver
    from torchao.quantization.pt2e.quantizer import QuantizationAnnotation, QuantizationSpec

    spec = QuantizationSpec(torch.int8, MinMaxObserver)
    for node in program.graph.nodes:
        if getattr(node.target, "namespace", "") == "aten":
            node.meta["quantization_annotation"] = QuantizationAnnotation(output_qspec=spec)
    return the_pass(program.graph_module).graph_module


def _error_of_eight_bits(node: torch.fx.Node, value: torch.Tensor) -> torch.Tensor:
    return (value.abs().max() / 255 + 2**-12) * (2 * torch.rand(value.shape) - 1)


def is_too_sensitive(program: Any) -> str | None:
    """No tolerance fits a program in which a small error flips a comparison, or sums cancel."""
    is_steady = results_stay_within(0.05, program, _error_of_eight_bits)
    return None if is_steady else "it is too sensitive for eight bits"
