"""What the leader knows of the floor's other stations. None of it is stored, and on SQLite it stays empty."""

from dataclasses import dataclass, field

from dealer_station._table.state import TableState
from protocol.replies import Stations

HAND_OVER_SECONDS = 120  # for the rounds in play to end


@dataclass
class Leadership:
    """The server keeps it up to date, and carries out a hand-over."""

    name: str = ""
    standbys: list[str] = field(default_factory=list)
    with_other_tables: list[str] = field(default_factory=list)  # the standbys whose table files differ
    addresses: list[tuple[str, str]] = field(default_factory=list)  # every station's, for clients to learn
    hand_over_by: float | None = None  # when a hand-over that has been asked for is given up

    @property
    def is_handing_over(self) -> bool:
        return self.hand_over_by is not None

    @property
    def warning(self) -> str:
        if not self.standbys:
            return "There is no standby"
        if self.with_other_tables:
            return f"The standby {', '.join(self.with_other_tables)} has other table files"
        return ""

    def for_console(self) -> Stations | None:
        return Stations(self.name, self.standbys, self.warning, self.is_handing_over) if self.name else None


def is_between_rounds(table: TableState) -> bool:
    """Whether the table has no bet and waits for no card, so that another station could take it on unnoticed."""
    return table.phase in ("closed", "shuffle", "betting") and not table.bets and not table.round
