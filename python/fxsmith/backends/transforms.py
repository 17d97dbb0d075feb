"""Arguments for the passes that ExecuTorch's backends share."""

from __future__ import annotations

from typing import Any

import torch


def wide_integers(program: Any) -> torch.dtype:
    return torch.int64


def narrow_integers(program: Any) -> torch.dtype:
    return torch.int32
