"""What a console is told of the past."""

from table_games import Card, Event, GameSpec

from ._message import _Message


class Step(_Message, frozen=True):
    """One line of a recalled round. `seat` is 0 for a line about the whole table."""

    time: str
    text: str
    seat: int = 0
    cards: list[Card] = []
    events: list[Event] = []  # the public events of this step
    restart: bool = False  # a card was corrected, and the steps that follow tell the whole round over again
    at_ms: int = 0  # the station's time of day
    bets: dict[str, int] | None = None  # all of the seat's bets, if this step changed them
    action: str = ""  # the seat's decision, if this step made one


class RoundRecord(_Message, frozen=True, tag="RoundRecord"):
    """The answer to `Recall`: a round's facts, as names and values, and what happened in it, in order."""

    round: int
    heading: str
    facts: list[tuple[str, str]]
    steps: list[Step]
    spec: GameSpec | None = None  # the round's game; an earlier station sends none
    footage_held: bool = False  # by a supervisor
    seat: int = 0  # the one that was asked for, if any


class Summary(_Message, frozen=True, tag="Summary"):
    """The answer to `Summarise`: what the table has done from its opening until now, in the floor's time zone."""

    opened: str
    until: str
    dealers: list[str]
    rounds: int
    void_rounds: int
    corrections: int
    handle_cents: int
    win_cents: int  # the house's, after any adjustments
    drop_cents: int
    paid_out_cents: int  # in cash, at this table's console
    tips_cents: int


class Takings(_Message, frozen=True, tag="Takings"):
    """The answer to `Chart`: the table's handle and win, in cents, for each half hour."""

    periods: list[tuple[str, int, int]]  # when each began, its handle and its win
