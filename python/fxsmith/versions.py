"""Of the packages that a result depends on."""

import contextlib
import importlib.metadata
import platform

import torch


def versions() -> dict[str, str]:
    found = {"python": platform.python_version(), "torch": str(torch.__version__)}
    for package in "executorch", "torchao":
        with contextlib.suppress(importlib.metadata.PackageNotFoundError):
            found[package] = importlib.metadata.version(package)
    return found
