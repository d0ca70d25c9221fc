"""One step of a form."""

from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, Signal

from dealer_station._console.panels import BODY
from dealer_station._console.stage import Part

T = TypeVar("T")

PAD = QRectF(0, 0, BODY.width(), BODY.height())
PROMPT = QRectF(6, 0, PAD.width() - 12, 48)
KEYS = PAD.adjusted(0, 54, 0, 0)


class Field(Part, Generic[T]):
    """Asks for one value, with all the keys that it takes. It fills the form's body while it is the step in hand.

    It emits `edited` at any change, and `picked` when one touch has given the whole value. A field that is `settled`
    is passed over, as long as its value will do.
    """

    edited = Signal()
    picked = Signal()

    def __init__(self, label: str) -> None:
        super().__init__()
        self.label = label
        self.settled = False

    def value(self) -> T:
        """What has been entered. Raises `ValueError` to say what is wrong with it."""
        raise NotImplementedError

    def shown(self) -> str:
        """The value in brief, for the row of steps."""
        raise NotImplementedError

    def problem(self) -> str:
        """What is wrong with the value, or nothing."""
        try:
            self.value()
        except ValueError as error:
            return str(error)
        return ""

    def refresh(self) -> None:
        """Called with each new view of the table."""

    def begin(self) -> None:
        """Called when it becomes the step in hand."""

    def take_focus(self) -> None:
        """Take whatever is typed on a real keyboard."""
        self.setFocus()
