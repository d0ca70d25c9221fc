"""For how long the last round stays on the screen. Each function gives that round's seat, or None."""

from typing import Any

from table_games import Seat
from terminal_client._session.controls import Controls
from terminal_client._session.seat_session import SeatSession


def until_a_bet_is_accepted(session: SeatSession) -> Seat[Any] | None:
    """For the WON meter and the celebration."""
    return None if session.bets else _unless_void(session)


def until_a_chip_is_down(controls: Controls) -> Seat[Any] | None:
    """For its cards and results on the felt."""
    return None if controls.session.seat or controls.stakes else _of_this_player(controls.session)


def until_a_spot_is_touched(controls: Controls) -> Seat[Any] | None:
    """For its results in the side panel, which then shows that spot's paytable."""
    return None if controls.touched_wager else _of_this_player(controls.session)


def _of_this_player(session: SeatSession) -> Seat[Any] | None:
    """Once a seat has been cashed out, its last round is not the next player's business."""
    is_same_player = session.account and (session.account.credit_cents or session.account.net_cents)
    return _unless_void(session) if is_same_player else None


def _unless_void(session: SeatSession) -> Seat[Any] | None:
    last = session.last_round
    return last.seat if last and not last.void else None
