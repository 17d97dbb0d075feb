"""Connects to a Ray cluster, or starts one that keeps to this machine."""

import contextlib
import glob
import json
import logging
import os
import site
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fxsmith.errors import InputError

_OBJECT_STORE_BYTES = 2**28  # Only findings and corpora pass through it.


@contextlib.contextmanager
def connected(address: str, out: Path) -> Iterator[dict[str, str]]:
    """Gives what the workers must set in the environment of the command."""
    with tempfile.TemporaryDirectory(prefix="fxsmith") as home:
        environment: dict[str, str] = {}
        settings: dict[str, Any] = {}
        if address == "local":
            environment["HOME"] = str(Path.home())
            settings = {"include_dashboard": False, "object_store_memory": _OBJECT_STORE_BYTES}
            keep_ray_on_loopback(Path(home))
        import ray  # It reads those settings as it is imported.

        try:
            ray.init(address, runtime_env=_upload(out), logging_level=logging.ERROR, **settings)
        except Exception as error:
            raise InputError(f"--ray {address}: {error}") from error
        try:
            yield environment
        finally:
            ray.shutdown()


def keep_ray_on_loopback(home: Path) -> None:
    # Without clusters, Ray does not find its own address by connecting to a public DNS server.
    os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    # Even with those off, it asks the metadata services of three clouds unless this file exists.
    (home / "ray_bootstrap_config.yaml").write_text("{}\n")
    os.environ["PYTHONUSERBASE"] = site.getuserbase()
    os.environ["HOME"] = str(home)


def _upload(out: Path) -> dict[str, Any]:
    """Ray refuses a setting that `ray job submit` has made already."""
    job = json.loads(os.environ.get("RAY_JOB_CONFIG_JSON_ENV_VAR", "{}")).get("runtime_env") or {}
    wanted = {"working_dir": ".", "excludes": _patterns_for(out)}
    return {name: value for name, value in wanted.items() if name not in job}


def _patterns_for(out: Path) -> list[str]:
    relative = os.path.relpath(out)
    is_below = relative != "." and Path(relative).parts[0] != ".."
    return [f"/{glob.escape(relative)}"] if is_below else []
