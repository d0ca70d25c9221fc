"""What the screen says of the seat's validator and printer."""

from typing import NamedTuple

from _livebank.media.speaker import Cue
from terminal_client._devices.cash_devices import CashDevices
from terminal_client._devices.notices import Kind, Notice

from .tone import Tone

_LOOKS: dict[Kind, tuple[str, Tone]] = {
    "working": ("timer", "plain"),
    "accepted": ("ready", "turn"),  # not a win's colour, since it is the player's own money
    "returned": ("undo", "alert"),
    "printed": ("voucher", "turn"),
    "fault": ("call", "alert"),
}
_CUES: dict[Kind, Cue] = {"accepted": "chip", "returned": "stop", "printed": "draw", "fault": "fault"}


class DevicesView(NamedTuple):
    """The news of a note or a ticket, or else whatever is out of order. With neither, it is hidden."""

    text: str = ""
    detail: str = ""
    icon: str = ""
    tone: Tone = "plain"
    warnings: tuple[str, ...] = ()


def devices_view(devices: CashDevices) -> DevicesView:
    """The devices' latest notice, or else their warnings. A seat with no devices has neither."""
    if not (notice := devices.notice):
        return DevicesView(tone="alert", warnings=devices.warnings)
    return DevicesView(notice.text, notice.detail, *_LOOKS[notice.kind])


def cue_of(notice: Notice | None) -> Cue | None:
    """The sound with which a notice appears."""
    return _CUES.get(notice.kind) if notice else None
