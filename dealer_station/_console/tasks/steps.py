"""Steps that several tasks have."""

from collections.abc import Callable

from dealer_station._console.forms import Form, TextField


def reason(form: Form, *common: str) -> Callable[[], str]:
    """Add a step for a reason, with a key for each `common` one, and return a function that gives it."""
    return form.add(TextField("Reason", "Give the reason", lambda: common, other="Another reason…")).value
