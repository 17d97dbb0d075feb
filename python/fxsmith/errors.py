"""The ways in which the Python side gives up. They mirror those of the engine."""


class InputError(Exception):
    """A subject, a declaration or a message is unusable. The text names the cause."""


class Unsupported(Exception):
    """fxsmith cannot judge this program."""


class Refusal(Exception):
    """The subject declines this program, or its own pipeline would never hand it that."""
