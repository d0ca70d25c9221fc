"""The meters along the foot of the screen. All but WON count every table."""

from collections.abc import Collection
from typing import NamedTuple

from _livebank.wording import amount, say
from terminal_client._session.controls import Controls
from terminal_client._session.seat_session import SeatSession

from . import last_round
from .tone import Tone


class MeterView(NamedTuple):
    """An amount beside its caption."""

    key: str
    title: str
    amount: str
    tone: Tone = "plain"


class MetersView(NamedTuple):
    """The seat's number and meters. `aside` names money that has left the credit and is not on the felt."""

    seat: str
    round_number: str  # only where the tabs have taken its place in the header
    meters: tuple[MeterView, ...]
    aside: str


def meters_view(front: Controls, tables: Collection[Controls]) -> MetersView:
    """The meters of a seat that plays at `tables`."""
    session = front.session
    bet_cents = sum(map(staked_cents, tables))
    aside_cents = sum(_held_cents(controls.session) for controls in tables) - bet_cents
    win_cents = _win_cents(session)  # another table's win must not light up beside this table's loss
    bets_elsewhere = bet_cents != staked_cents(front)
    meters = (
        MeterView("CREDIT", say("CREDIT"), amount(session.credit_cents)),
        MeterView("BET", say("BET, ALL TABLES") if bets_elsewhere else say("BET"), amount(bet_cents), "turn"),
        MeterView("WIN", say("WON"), amount(win_cents), "win" if win_cents else "plain"),
        MeterView("SESSION", say("SESSION"), amount(session.account.net_cents if session.account else 0, signed=True)),
    )
    aside = say("{amount} set aside to play on", amount=amount(aside_cents)) if aside_cents else ""
    seat = say("Seat {n}", n=session.account.seat) if session.account else ""
    round_number = say("Round {n}", n=session.status.round) if session.status and len(tables) > 1 else ""
    return MetersView(seat, round_number, meters, aside)


def staked_cents(controls: Controls) -> int:
    """What lies on one table's felt, and has been accepted."""
    return sum(controls.accepted_stakes.values())


def _held_cents(session: SeatSession) -> int:
    if session.seat:
        return session.seat.held_cents
    return session.game.cost(session.bets) if session.game else 0


def _win_cents(session: SeatSession) -> int:
    """What the round is ahead by. The last round's stays until the next bet."""
    seat = session.seat or last_round.until_a_bet_is_accepted(session)
    return max(0, seat.net_cents) if seat else 0
