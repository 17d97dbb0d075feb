"""PT2E takes seconds on any program, and longer on a small one than on a large one."""

from __future__ import annotations

from typing import Any
from unittest import mock

import torch

from fxsmith.probes.patching import wrap


def _calls(module: Any, name: str) -> list[Any]:
    return [n for n in module.graph.nodes if n.op == "call_function" and name in str(n.target)]


def annotated_patterns(utils: Any) -> None:
    """XNNPACK's quantiser exports twelve patterns, whatever the model holds."""

    def annotate(original: Any, module: Any, *args: Any, **kwargs: Any) -> Any:
        norms = _calls(module, "aten.batch_norm")
        may_match = any(norm.args[0] in _calls(module, "aten.conv") for norm in norms)
        return original(module, *args, **kwargs) if may_match else []

    wrap(utils, "_do_annotate_conv_bn", annotate)


def folded_patterns(qat_utils: Any) -> None:
    """`convert_pt2e` exports some hundred for any model with a batch norm."""

    def fold(original: Any, module: Any, *args: Any, **kwargs: Any) -> Any:
        # Each pattern scales the weight by the root of the variance.
        may_match = _calls(module, "aten.conv") and _calls(module, "aten.sqrt")
        return original(module, *args, **kwargs) if may_match else module

    wrap(qat_utils, "_fold_conv_bn_qat_helper", fold)


def histogram_search(observer: Any) -> None:
    """It reads single elements of a tensor, up to 100,000 times. NumPy 2 compares them alike."""
    import numpy

    numpy.astype  # noqa: B018 (NumPy 1 lacks it, and compares in 64 bits.)
    cumsum = torch.cumsum

    def search(original: Any, *args: Any) -> Any:
        with mock.patch.object(torch, "cumsum", lambda *a, **k: list(cumsum(*a, **k).numpy())):
            return original(*args)

    wrap(observer.HistogramObserver, "_non_linear_param_search", search)
