"""Whole stages of PyTorch and ExecuTorch, as subjects: `fxsmith fuzz fxsmith.upstream:to_edge`."""

from __future__ import annotations

import copy
import functools
import io
from typing import Any

import torch

from fxsmith.backends.pytorch import export_like
from fxsmith.declarations import declare
from fxsmith.subject import limits


@functools.cache
def default_decompositions() -> Any:
    """Listing them takes a third of the time of decomposing a small program."""
    return torch.export.default_decompositions().materialize()


@declare(dialect="aten", changes={"dim_order": "keeps_channels_last"})
def decompose(exported_program: Any) -> Any:
    return exported_program.run_decompositions(dict(default_decompositions()))


@declare(dialect=["core", "aten"], round_trip=True)
def save_load(exported_program: Any) -> Any:
    archive = io.BytesIO()
    torch.export.save(exported_program, archive)
    archive.seek(0)
    return torch.export.load(archive)


@declare(dialect=["core", "aten"], round_trip=True)
def deep_copy(exported_program: Any) -> Any:
    return copy.deepcopy(exported_program)


@declare(dialect=["core", "aten"], round_trip=True)
def unlift(exported_program: Any) -> Any:
    """What `module()` gives, exported again."""
    return export_like(exported_program, exported_program.module())


@declare(dialect=["core", "aten"], round_trip=True)
def unflatten(exported_program: Any) -> Any:
    return export_like(exported_program, torch.export.unflatten(exported_program))


@declare(dialect="core", changes={"dim_order": "keeps_channels_last"}, refusals=limits.TO_EDGE)
def to_edge(exported_program: Any) -> Any:
    from executorch.exir import to_edge as convert

    return convert(exported_program).exported_program()


def to_executorch() -> Any:
    from executorch.exir import ExecutorchBackendConfig

    return ExecutorchBackendConfig()


def xnnpack() -> Any:
    from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner

    return XnnpackPartitioner()


def portable_with_folding(exported_program: Any) -> Any:
    from executorch.exir import ExecutorchBackendConfig, to_edge

    config = ExecutorchBackendConfig(do_quant_fusion_and_const_prop=True)
    return to_edge(exported_program).to_executorch(config)


def portable_in_place(exported_program: Any) -> Any:
    from executorch.exir import ExecutorchBackendConfig, to_edge

    config = ExecutorchBackendConfig(run_reinplace_pass=True)
    return to_edge(exported_program).to_executorch(config)
