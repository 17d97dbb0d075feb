"""How torchao's PT2E quantisation is called. catalogue/torchao.yaml refers to these."""

from __future__ import annotations

from typing import Any

import torch

from fxsmith.backends.pytorch import on_unlifted_module
from fxsmith.standalone.behaviour import copied, inputs_of, observe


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


def with_every_call_annotated(the_pass: Any, program: Any) -> Any:
    from torchao.quantization.pt2e import MinMaxObserver
    from torchao.quantization.pt2e.quantizer import QuantizationAnnotation, QuantizationSpec

    spec = QuantizationSpec(torch.int8, MinMaxObserver)
    for node in program.graph.nodes:
        if getattr(node.target, "namespace", "") == "aten":
            node.meta["quantization_annotation"] = QuantizationAnnotation(output_qspec=spec)
    return the_pass(program.graph_module).graph_module


class _Coarse(torch.fx.Interpreter):
    """Moves each float by as much as eight bits of its tensor's range may lose."""

    def run_node(self, node: torch.fx.Node) -> Any:
        value = super().run_node(node)
        if not torch.is_tensor(value) or not value.is_floating_point() or value.numel() == 0:
            return value
        noise = (value.abs().max() / 255 + 2**-12) * (2 * torch.rand(value.shape) - 1)
        # In place, so that a later write still reaches whatever shares the storage.
        return value if 0 in value.stride() else value.add_(noise)


def is_too_sensitive(program: Any) -> str | None:
    """No tolerance fits a program in which a small error flips a comparison, or sums cancel."""
    inputs, state = inputs_of(program), list(program.graph_signature.buffers)
    expected = observe(program, inputs, state)
    for seed in range(1, 9):
        try:
            moved = observe(program, inputs, state, seed, _Coarse(program.graph_module).run)
        except (RuntimeError, IndexError):
            return "it fails once its values are rounded to eight bits"
        for what, value in expected.items():
            if not torch.is_tensor(value) or value.numel() == 0:
                continue
            if moved[what].shape != value.shape:
                return "its sizes depend on how its values are rounded"
            exact, rounded = value.to(torch.cdouble), moved[what].to(torch.cdouble)
            if not (rounded - exact).abs().max() <= 0.05 * exact.abs().max():
                return "it is too sensitive for eight bits"
    return None
