"""Steps that several tasks have."""

from collections.abc import Callable

from dealer_station._console.desk import Desk
from dealer_station._console.forms import Form, NumberField, TextField


def reason(form: Form, *common: str) -> Callable[[], str]:
    """Add a step for a reason, with a key for each `common` one, and return a function that gives it."""
    return form.add(TextField("Reason", "Give the reason", lambda: common, other="Another reason…")).value


def past_round(desk: Desk, form: Form) -> Callable[[], int]:
    """Add a step for a round's number, which starts at the last one's, and return a function that gives it."""
    return form.add(NumberField("Round", "Enter the round", start=max(1, desk.view.status.round - 1))).value
