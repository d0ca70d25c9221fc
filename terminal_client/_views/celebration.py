"""How much is made of a win. A round that loses on the whole, or breaks even, gets nothing."""

from enum import IntEnum
from typing import Any, NamedTuple

from _livebank.wording import amount, joined, say, sentence
from table_games import Seat
from table_games._games import explain, title_of
from terminal_client._session.seat_session import SeatSession


class Tier(IntEnum):
    """The sizes of celebration."""

    NONE = 0
    WIN = 1
    BIG = 2
    HUGE = 3
    JACKPOT = 4


# A tier needs a gain of so many times all that was staked, and of so many times the table's minimum. So neither long
# odds on a small chip nor even money on a large bet is overpraised.
_THRESHOLDS = ((Tier.JACKPOT, 100, 500), (Tier.HUGE, 15, 50), (Tier.HUGE, 3, 500), (Tier.BIG, 3, 8), (Tier.BIG, 1, 100))
_TITLES = {Tier.WIN: say("YOU WIN"), Tier.BIG: say("BIG WIN"), Tier.HUGE: say("HUGE WIN"), Tier.JACKPOT: say("JACKPOT")}


class CelebrationView(NamedTuple):
    """A won round. It is celebrated once for each `key`."""

    key: str = ""
    tier: int = 0
    title: str = ""
    amount: str = ""  # the net gain, without the stakes that come back
    detail: str = ""  # the wager that paid most, and why


def tier_of(seat: Seat[Any]) -> Tier:
    """`NONE` until every wager is settled, since one that is still live could turn the round into a loss."""
    net_cents = seat.net_cents
    if seat.live or net_cents <= 0:
        return Tier.NONE
    if any(result.from_meter_cents for result in seat.results):
        return Tier.JACKPOT
    staked_cents = sum(seat.stakes.values())
    minimum_cents = next(iter(seat.game.limits.values())).min_cents
    for tier, stakes, minimums in _THRESHOLDS:
        if net_cents >= stakes * staked_cents and net_cents >= minimums * minimum_cents:
            return tier
    return Tier.WIN


def celebration_view(session: SeatSession) -> CelebrationView:
    """This round's win, or the last round's until the player bets again."""
    last = session.last_round
    if session.seat and session.status:
        seat = session.seat
        number = session.status.round
    elif last and last.seat and not last.void and not session.bets:
        seat = last.seat
        number = last.number
    else:
        return CelebrationView()
    if not (tier := tier_of(seat)):
        return CelebrationView()
    title = _TITLES[tier]
    best = max(seat.results, key=lambda result: result.net_cents)
    return CelebrationView(
        key=f"{session.table} {number} {tier}",
        tier=int(tier),
        title=title,
        amount=amount(seat.net_cents),
        detail=joined(" · ", [title_of(best.wager), sentence(explain(best))]),
    )
