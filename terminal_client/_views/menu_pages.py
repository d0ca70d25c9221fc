"""What each page of the menu shows. A button's key is the page that it opens, or the request that it sends."""

from _livebank.wording import amount, joined, say
from protocol import requests
from protocol.replies import PastRound, Rounds
from table_games._games import explain
from terminal_client._languages import LANGUAGES
from terminal_client._session.preferences import Preferences
from terminal_client._session.seat_session import SeatSession

from .help import help_rows
from .overlay import ButtonView, OverlayView
from .rows import RowView, recent_rows, wager_title
from .tone import net_text, net_tone

_BACK = ButtonView("menu", say("Back"), quiet=True)
_CLOSE = ButtonView("close", say("Close"), quiet=True)
_TIP_CENTS = (1_00, 2_00, 5_00, 10_00, 25_00)


def _keypad_page(title: str, text: str) -> OverlayView:
    return OverlayView(title, text, (_BACK, ButtonView("enter", say("Enter"))), keypad=True)


_FIXED_PAGES = {
    "close": OverlayView(),
    "menu": OverlayView(
        say("Menu"),
        buttons=(
            ButtonView("help", say("How to play")),
            ButtonView("recent", say("Recent results")),
            ButtonView("call", say("Call an attendant")),
            ButtonView("settings", say("Settings")),
            ButtonView("cash-out", say("Cash out")),
            ButtonView("redeem", say("Redeem a voucher")),
            ButtonView("tip", say("Tip the dealer")),
            ButtonView("limits", say("My limits")),
            ButtonView("history", say("My last rounds")),
            _CLOSE,
        ),
    ),
    "tip": OverlayView(
        say("Tip the dealer"),
        say("It comes out of your credit."),
        (*(ButtonView(f"tip {cents}", amount(cents)) for cents in _TIP_CENTS), _BACK),
    ),
    "redeem": _keypad_page(say("Redeem a voucher"), say("Scan the voucher, or enter its number.")),
    "loss": _keypad_page(say("Loss limit"), say("The most that you can lose from now on.")),
    "time": _keypad_page(say("Time limit"), say("How many minutes from now you can go on betting.")),
}


def page(key: str, session: SeatSession, preferences: Preferences) -> OverlayView:
    """The page that the button `key` opens. If it needs a game and the session has none yet, the menu closes."""
    match key:
        case "help" if session.game:
            return OverlayView(say("How to play"), buttons=(_BACK, _CLOSE), rows=help_rows(session.game))
        case "recent":
            rows = recent_rows(session.recent_whys)
            text = "" if rows else say("There are none yet.")
            return OverlayView(say("Recent results"), text, (_BACK, _CLOSE), rows=rows)
        case "settings":
            return _settings(preferences, hints_allowed=session.plays is not None)
        case "cash-out":
            text = say("Your credit of {amount} goes onto a voucher.", amount=amount(session.credit_cents))
            return OverlayView(say("Cash out"), text, (_BACK, ButtonView("take", say("Take the voucher"))))
        case "limits":
            return _limits(session)
    return _FIXED_PAGES.get(key, OverlayView())


def _settings(preferences: Preferences, hints_allowed: bool) -> OverlayView:
    titles = {code: f"✓ {name}" if code == preferences.language else name for code, name in LANGUAGES.items()}
    titles["sound"] = say("Sound: on") if preferences.sound else say("Sound: off")
    titles["four_colours"] = say("Deck: four colours") if preferences.four_colours else say("Deck: two colours")
    titles["motion"] = say("Motion: full") if preferences.motion else say("Motion: reduced")
    if hints_allowed:
        titles["hints"] = say("Hints: on") if preferences.hints else say("Hints: off")
    buttons = [ButtonView(f"settings {setting}", title) for setting, title in titles.items()]
    return OverlayView(say("Settings"), buttons=(*buttons, _BACK))


def _limits(session: SeatSession) -> OverlayView:
    if session.spendable_cents < session.credit_cents:
        text = say("Your limit leaves you {amount} to bet.", amount=amount(session.spendable_cents))
    else:
        text = say("A limit lasts until you cash out. You can tighten it, but not ease it.")
    buttons = (ButtonView("loss", say("Loss limit")), ButtonView("time", say("Time limit")), _BACK)
    return OverlayView(say("My limits"), text, buttons)


def refusal(title: str, message: str) -> OverlayView:
    """Why the station refused a request. It says so in English, which is translated if the phrase is known."""
    return OverlayView(title, say(message), (_BACK, _CLOSE))


def unreadable_answer(title: str) -> OverlayView:
    """A later station has answered in a form that this version does not know."""
    text = say("This terminal needs updating to show the answer. Please call an attendant.")
    return OverlayView(title, text, (_CLOSE,))


def confirmation(title: str, sent: requests.Body, paid_cents: int) -> OverlayView:
    """Says that the request `sent` has been carried out."""
    match sent:
        case requests.Redeem():
            text = say("{amount} was added to your credit.", amount=amount(paid_cents))
        case requests.Tip():
            text = say("{amount} went to the dealer. Thank you.", amount=amount(paid_cents))
        case requests.Call():
            text = say("An attendant is on the way.")
        case _:
            text = say("Your limit is set.")
    return OverlayView(title, text, (_CLOSE,))


def voucher(svg: str, printer_failed: bool) -> OverlayView:
    """A voucher that has just been issued."""
    if printer_failed:
        text = say("It could not be printed. Please call an attendant before you close this.")
    else:
        text = say("Keep its number to yourself: it pays whoever has it.")
    return OverlayView(say("Your voucher"), text, (ButtonView("close", say("I have it"), quiet=True),), picture=svg)


def history(answer: Rounds) -> OverlayView:
    """The player's last rounds, with the reason for each result."""
    rows = tuple(map(_history_row, answer.rounds))
    text = "" if rows else say("You have not played a round yet.")
    return OverlayView(say("My last rounds"), text, (_BACK, _CLOSE), rows=rows)


def _history_row(past: PastRound) -> RowView:
    net_cents = sum(result.net_cents for result in past.results)
    lines = [
        joined(": ", [wager_title(result), joined(", ", [explain(result), amount(result.net_cents, signed=True)])])
        for result in past.explained_results()
    ]
    return RowView(
        key=f"{past.table} {past.round}",
        title=say("Table {table}, round {n}", table=past.table, n=past.round),
        value=net_text(net_cents),
        detail=joined("\n", lines),
        tone=net_tone(net_cents),
    )
