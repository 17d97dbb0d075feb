"""Between the engine's programs and PyTorch's, directly: nothing is traced or exported."""

from fxsmith.convert.from_torch import ProgramReader, from_exported
from fxsmith.convert.to_torch import ProgramBuilder, to_exported

__all__ = ["ProgramBuilder", "ProgramReader", "from_exported", "to_exported"]
