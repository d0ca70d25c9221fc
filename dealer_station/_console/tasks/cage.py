"""The cage's tasks: drawers, tips and the close of a day."""

from collections.abc import Callable
from functools import wraps

from _livebank.wording import Voice
from dealer_station._console.desk import Desk, NotNow, Task
from dealer_station._console.forms import AmountField, ChoiceField, Form, Option, Review
from dealer_station._console.key import DANGER
from protocol import requests
from protocol.replies import CageView, DrawerCount

from .money import read_back, to_pay

_FLOATS = (200_00, 500_00, 1000_00, 2000_00, 5000_00, 10_000_00)


def _with_the_cage(make: Callable[[Desk, CageView], Form]) -> Task:
    """A task whose form needs the cage as it is now."""

    @wraps(make)
    def task(desk: Desk) -> None:
        desk.ask(requests.LookAtCage(), lambda cage: make(desk, cage))

    return task


def verdict(over_cents: int, voice: Voice) -> tuple[str, str]:
    """The lead and the figure that say how a count came out."""
    if not over_cents:
        return "The cash", "Balances"
    return "OVER by" if over_cents > 0 else "SHORT by", voice.money(abs(over_cents))


def open_drawer(desk: Desk) -> Form:
    """Whoever is to handle cash opens a drawer of their own."""
    form = desk.form(
        "Open a drawer",
        "Open the drawer",
        lambda sent, _: f"The drawer is open, with {desk.voice.money(sent.float_cents)}",
    )
    amount = form.add(AmountField("Float", "Enter the float", desk.voice, _FLOATS, may_be_zero=True))
    form.signed_by("cashier", "dealer", "supervisor")
    form.build = lambda: requests.OpenDrawer(amount.value())
    form.review = lambda body: Review("Opening float", desk.voice.money(body.float_cents), [("Drawer of", form.signer)])
    return form


def _drawer(form: Form, cage: CageView) -> Callable[[], str]:
    if not cage.open_drawers:
        raise NotNow("No drawer is open")
    return form.add(
        ChoiceField("Drawer", "Touch whose drawer it is", [Option(name, name) for name in cage.open_drawers])
    ).value


@_with_the_cage
def fill_or_credit(desk: Desk, cage: CageView) -> Form:
    """A supervisor moves cash between the vault and another's drawer."""

    def done(sent: requests.FillDrawer, _: object) -> str:
        where = f"into the drawer of {sent.holder}" if sent.cents > 0 else "to the vault"
        return f"{desk.voice.money(abs(sent.cents))} has gone {where}"

    form = desk.form("Fill or credit", "Move the cash", done, "It needs a supervisor whose drawer it is not.")
    holder = _drawer(form, cage)
    ways = [Option(1, "Fill", "From the vault to the drawer"), Option(-1, "Credit", "From the drawer to the vault")]
    sign = form.add(ChoiceField("Way", "Touch which way the cash goes", ways))
    amount = form.add(AmountField("Amount", "Enter the amount", desk.voice, _FLOATS))
    form.signed_by("supervisor")
    form.build = lambda: requests.FillDrawer(holder(), sign.value() * amount.value())

    def review(body: requests.FillDrawer) -> Review:
        ends = ["The vault", f"Drawer of {body.holder}"]
        source, target = ends if body.cents > 0 else reversed(ends)
        return read_back(desk, sign.shown(), abs(body.cents), [("From", source), ("To", target)])

    form.review = review
    return form


@_with_the_cage
def close_drawer(desk: Desk, cage: CageView) -> Form:
    """A drawer is closed on a blind count, by its holder or a supervisor."""
    money = desk.voice.money

    def done(_: object, count: DrawerCount) -> Review:
        rows = [
            ("Float", money(count.float_cents)),
            ("Fills", money(count.fills_cents)),
            ("Credits", money(-count.credits_cents)),
            ("Taken", money(count.taken_cents)),
            ("Paid", money(-count.paid_cents)),
            ("Expected", money(count.expected_cents)),
            ("Counted", money(count.counted_cents)),
        ]
        over_cents = count.counted_cents - count.expected_cents
        return Review(*verdict(over_cents, desk.voice), rows, f"Drawer of {count.holder}" if over_cents else "")

    note = "The count is blind: you see what the drawer should hold only once yours is recorded."
    form = desk.form("Close a drawer", "Record the count", done, note)
    holder = _drawer(form, cage)
    advice = "Count all of the cash in it, with the float."
    amount = form.add(AmountField("Count", "Enter what you counted", desk.voice, may_be_zero=True, advice=advice))
    form.signed_by("cashier", "dealer", "supervisor")
    form.build = lambda: requests.CloseDrawer(amount.value(), holder())
    form.review = lambda body: Review(
        "You counted",
        money(body.counted_cents),
        [("Drawer of", body.holder), ("Counted by", form.signer)],
        warning="A count cannot be changed once it is recorded.",
    )
    return form


@_with_the_cage
def pay_tips(desk: Desk, cage: CageView) -> Form:
    """A cashier pays all that a dealer is owed in tips."""
    options = [Option(name, name or "The pool", desk.voice.money(cents)) for name, cents in cage.tips.items() if cents]
    if not options:
        raise NotNow("No tips are owed")
    form = desk.form(
        "Pay tips",
        "Pay",
        lambda sent, paid: to_pay(desk, paid, ("To", sent.dealer or "The pool"), ("For", "Tips")),
        "Nobody pays their own tips.",
    )
    dealer = form.add(ChoiceField("Dealer", "Touch the dealer", options))
    form.signed_by("cashier", "supervisor")
    form.build = lambda: requests.PayTips(dealer.value(), cage.tips[dealer.value()])
    form.review = lambda body: read_back(desk, "Tips", body.cents, [("To", dealer.shown()), ("Paid by", form.signer)])
    return form


@_with_the_cage
def close_day(desk: Desk, cage: CageView) -> Form:
    """A supervisor closes a gaming day whose cut-off has passed."""
    if not cage.days_to_close:
        raise NotNow("No day of the last week has ended and is still open")
    form = desk.form(
        "Close a day", "Close the day", lambda sent, _: f"The gaming day {sent.day} is closed", look=DANGER
    )
    day = form.add(ChoiceField("Day", "Touch the gaming day", [Option(day, day) for day in cage.days_to_close]))
    form.signed_by("supervisor")
    form.build = lambda: requests.CloseDay(day.value())
    still_open = f"Drawers still open: {', '.join(cage.open_drawers)}" if cage.open_drawers else ""
    form.review = lambda body: Review(
        f"The report of {body.day} will be fixed.\nExpired vouchers will be written off.", warning=still_open
    )
    return form
