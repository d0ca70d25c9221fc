"""The sign in the table's corner."""

from typing import NamedTuple

from _livebank.wording import amount, say
from terminal_client._session.seat_session import SeatSession

from .chips import limit_text


class SignView(NamedTuple):
    """The table, its game, the main wager's limits, and the meter if the game has one."""

    table_id: str = ""
    table: str = ""
    title: str = ""
    limits: str = ""
    meter: str = ""
    limits_title: str = say("TABLE LIMITS")
    meter_title: str = say("PROGRESSIVE")


def sign_view(session: SeatSession) -> SignView:
    """The sign, which is blank until the session knows its game."""
    game = session.game
    status = session.status
    if not (game and status):
        return SignView()
    return SignView(
        table_id=session.table,
        table=session.table_name,
        title=say(game.spec.title),
        limits=limit_text(game.main_limit),
        meter="" if status.meter_cents is None else amount(status.meter_cents),
    )
