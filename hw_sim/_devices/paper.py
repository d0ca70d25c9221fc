"""The paper that simulated validators take and simulated printers make."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Banknote:
    """A note, in whatever currency the validator is for."""

    cents: int


@dataclass(frozen=True)
class PaperTicket:
    """A ticket. `number` is what its barcode holds, and is empty if the printer stopped before that."""

    number: str = field(repr=False)
    lines: tuple[str, ...] = field(default=(), repr=False)

    @property
    def is_duplicate(self) -> bool:
        """Whether it says that it is one."""
        return any(line.startswith("DUPLICATE") for line in self.lines)


Paper = Banknote | PaperTicket
