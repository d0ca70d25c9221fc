"""What forms are made of. A new form is one function in `tasks`, and one line in `menus.py`."""

from .choices import CardField, ChoiceField, Option, card_option, card_text
from .form import Form, Preview
from .piles import PilesField
from .review import Review, ReviewSheet
from .seat_field import SeatField
from .typed import AmountField, DigitsField, NumberField, PinField, TextField

__all__ = [
    "AmountField",
    "CardField",
    "ChoiceField",
    "DigitsField",
    "Form",
    "NumberField",
    "Option",
    "PilesField",
    "PinField",
    "Preview",
    "Review",
    "ReviewSheet",
    "SeatField",
    "TextField",
    "card_option",
    "card_text",
]
