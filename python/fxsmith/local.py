"""Holds the passes that a test has defined inside a function, while fxsmith tests them."""

from fxsmith.errors import InputError


def __getattr__(name: str) -> object:
    if name.startswith("__"):
        raise AttributeError(name)
    raise InputError(f"{name} exists only inside the test that defines it; run that test instead")
