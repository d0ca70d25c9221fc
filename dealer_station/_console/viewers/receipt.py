"""A few figures to read: what to pay, how a count came out, or what a table has done."""

from dealer_station._console.forms import Review, ReviewSheet
from dealer_station._console.panels import BODY, Panel
from dealer_station._console.stage import put


class Receipt(Panel):
    """Shows a `Review`. One that `must_stay` could not be had again, so only its own key closes it."""

    def __init__(self, title: str, review: Review, *, must_stay: bool = False) -> None:
        super().__init__(title)
        self.sheet = put(ReviewSheet(), self, BODY)
        self.sheet.present(review)
        self._must_stay = must_stay
        self.add_close_key()

    @property
    def must_stay(self) -> bool:
        return self._must_stay
