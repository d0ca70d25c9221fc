"""What a table carried into a round, as it is stored. `_table/carry.py` says what each field means.

Format v1 also stored `recent`, the board of recent results. That is display and not state, and it is passed over.
"""

from .inputs import PlayReport
from .stored import Secret


class Shoe(Secret, frozen=True):
    left: dict[str, int] = {}
    size: int = 0
    drawn: int = 0
    burn_left: int = 0
    needs_shuffle: bool = True
    last_hand: bool = False
    seats: list[int] | None = None
    to_show: bool = False
    shown: str | None = None
    cut_card_out: bool = False
    seen: dict[str, int] = {}


class Draw(Secret, frozen=True):
    card: str | None
    salt: bytes = b""
    surplus: bool = False
    then_check: bool = False


class Intake(Secret, frozen=True):
    queue: list[Draw] = []
    kept: list[Draw] = []
    doubt: str = ""
    rescanning: bool = False
    reported_empty: bool = False
    reader_up: bool = False
    mark: bytes = b""
    draws: int = 0
    remedies: int = 0
    reports: list[PlayReport] = []
    shoe_in_round: bool = False
    overdraw_error: bool = False
    overdrawn: str = ""


class Carry(Secret, frozen=True):
    shoe: Shoe
    intake: Intake
    round: int = 0
    dealer: str = ""
    closed: bool = True
    closing: bool = False
    paused: bool = False
    overridden: str = ""
    meter_cents: int | None = None
    scoreboard: list[str] = []
