"""One seat: its money, its devices, and a key for each thing that staff can do there."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF

from _livebank.wording import Voice
from protocol import requests
from protocol.replies import DevicesRow, SeatRow

from .desk import Desk, Task
from .forms import Review, ReviewSheet
from .key import DUE, PLAIN, Key
from .needs import need_of
from .panels import BODY, Panel
from .stage import cells, put
from .strip import News
from .tasks import floor, money, validators

_SHEET = QRectF(BODY.x(), BODY.y(), 722, BODY.height())
_KEYS = QRectF(742, BODY.y(), 504, 262)
_CONDITIONS = {"none": "None", "ready": "Ready", "warning": "Needs attention", "fault": "STOPPED"}


def _clear_call(desk: Desk) -> None:
    if seat := desk.chosen_seat:
        desk.send(requests.Attended(seat), lambda _: desk.tell(f"The call of seat {seat} is cleared", News.DONE))


def _identify(desk: Desk) -> None:
    if seat := desk.chosen_seat:
        desk.send(requests.Identify(seat), lambda _: desk.tell(f"Seat {seat} is showing its number", News.DONE))


@dataclass(frozen=True)
class _Action:
    title: str
    task: Task
    applies: Callable[[SeatRow], object] = bool
    is_due: bool = False  # whenever it applies


_ACTIONS = (
    _Action("Buy-in", money.buy_in),
    _Action("Cash-out", money.cash_out),
    _Action("Hand pay", money.hand_pay, lambda row: row.hand_pay_cents, is_due=True),
    _Action("Clear the call", _clear_call, lambda row: row.calling, is_due=True),
    _Action("Identify", _identify),
    _Action("Unlock", floor.unlock, lambda row: row.locked, is_due=True),
    _Action("Settle the case", validators.settle, validators.open_intent, is_due=True),
    _Action(
        "Print the ticket again", money.reprint, lambda row: row.devices and row.devices.unprinted_serial, is_due=True
    ),
    _Action("Validator limits", validators.allow),
    _Action("Pull the box", validators.pull_box, lambda row: row.devices and not row.devices.has_box_to_count),
    _Action("Count the box", validators.count_box, validators.has_box_to_count),
)


class SeatPanel(Panel):
    """The desk's chosen seat. A key that does not apply keeps its place, and one that is called for is gold."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(f"Seat {desk.chosen_seat}")
        self.seat = desk.chosen_seat
        self._feed = desk.feed
        self.sheet = put(ReviewSheet(), self, _SHEET)
        self._keys = {
            action: put(Key(action.title, partial(desk.start, action.task)), self, place)
            for action, place in zip(_ACTIONS, cells(_KEYS, 3, 4), strict=False)
        }
        self.add_close_key()

    def start(self) -> None:
        self.follow()

    def follow(self) -> None:
        row = self._feed.seat(self.seat or 0)
        self.sheet.present(_described(row, self._feed.voice) if row else Review("No terminal is enrolled"))
        for action, key in self._keys.items():
            key.setEnabled(bool(self._feed.latest and row and action.applies(row)))
            key.present(look=DUE if action.is_due else PLAIN)


def device_words(devices: DevicesRow) -> dict[str, str]:
    """How the validator and the printer are."""
    states = {
        "Validator": (devices.validator, devices.validator_detail),
        "Printer": (devices.printer, devices.printer_detail),
    }
    return {name: ": ".join(filter(None, (_CONDITIONS[state], detail))) for name, (state, detail) in states.items()}


def _described(row: SeatRow, voice: Voice) -> Review:
    need = need_of(row)
    lead = "  ·  ".join(filter(None, ("Online" if row.online else "Offline", need.brief if need else "")))
    staked = f", and {voice.money(row.staked_cents)} in play" if row.staked_cents else ""
    rows = [("Credit", voice.money(row.credit_cents) + staked)]
    if row.hand_pay_cents:
        rows.append(("Hand pay due", voice.money(row.hand_pay_cents)))
    elif last := row.last_cash:
        rows.append((f"Last {last.kind}", voice.money(last.cents) + (f", by {last.staff}" if last.staff else "")))
    if not (devices := row.devices):
        return Review(lead, rows=rows)
    rows += device_words(devices).items()
    note, day = (voice.money(cents, short=True) for cents in (devices.note_limit_cents, devices.day_limit_cents))
    rows.append(("Takes notes", f"Up to {note}, and {day} a day" if devices.note_limit_cents else "No"))
    if devices.intent:
        return Review(lead, rows=rows, warning=validators.case_words(devices.intent, voice))
    unprinted = f"The ticket of voucher {devices.unprinted_serial} has not been printed."
    return Review(lead, rows=rows, warning=unprinted if devices.unprinted_serial else "")
