"""The two steps in which a member of staff approves a command."""

from collections.abc import Callable, Sequence

from protocol.requests import Approval

from .typed import PinField, TextField


class Signature:
    """A name, touched among `names` or typed, and a PIN."""

    def __init__(self, label: str, names: Callable[[], Sequence[str]]) -> None:
        self.name = TextField(label, "Touch your name", names, other="Type a name…", names=True)
        self.pin = PinField()

    def approval(self) -> Approval:
        """Raises `ValueError` if either step is empty."""
        return Approval(self.name.value(), self.pin.value())
