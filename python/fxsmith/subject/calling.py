"""What a pass's own pipeline adds when it calls it: arguments, a context and an adapter."""

from __future__ import annotations

import contextlib
from dataclasses import dataclass, field
from typing import Any

from fxsmith.subject.loading import Located


@dataclass(frozen=True)
class Calling:
    # Each is a literal, or a function of the program.
    arguments: dict[str, Any] = field(default_factory=dict)
    context: Located | None = None
    adapter: Located | None = None

    @property
    def reads_program(self) -> bool:
        return any(isinstance(given, Located) for given in self.arguments.values())

    def arguments_for(self, program: Any) -> dict[str, Any]:
        return {
            name: given.value(program) if isinstance(given, Located) else given
            for name, given in self.arguments.items()
        }

    def surroundings(self, program: Any) -> Any:
        return self.context.value(program) if self.context else contextlib.nullcontext()
