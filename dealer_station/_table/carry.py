"""What a table takes from one round into the next."""

import msgspec

from .intake import Intake
from .shoe import Shoe


class Carry(msgspec.Struct):
    """It is stored as each round opens. A restart begins from the latest, and replays only the inputs since."""

    round: int = 0  # the number of the round that is open
    dealer: str = ""  # who is signed in
    closed: bool = True
    closing: bool = False  # after this round
    paused: bool = False
    overridden: str = ""  # the fingerprint of a game that a supervisor has allowed, though it favours the player
    meter_cents: int | None = None  # the progressive, once it has been seeded
    shoe: Shoe = msgspec.field(default_factory=Shoe)
    intake: Intake = msgspec.field(default_factory=Intake)
    scoreboard: list[str] = []  # this shoe's final rounds, if the game keeps one
