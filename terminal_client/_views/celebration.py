"""How much is made of a win. A round that loses on the whole, or breaks even, gets nothing."""

from enum import IntEnum
from typing import Any, NamedTuple

from _livebank.wording import amount, joined, say, sentence
from table_games import Game, Seat
from table_games._engine import FELT_HEIGHT, PLAY_WIDTH, CardLayout
from table_games._games import design_of, explain, title_of
from terminal_client._session.seat_session import SeatSession

from . import last_round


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
_COUNTING_STEPS = 16


class CelebrationView(NamedTuple):
    """A won round. It is celebrated once for each `key`."""

    key: str = ""
    tier: int = 0
    title: str = ""
    amount: str = ""  # the net gain, without the stakes that come back
    counting: tuple[str, ...] = ()  # amounts that climb to it
    detail: str = ""  # the wager that paid most, and why
    centre_x: float = PLAY_WIDTH / 2  # where on the felt a small win's plaque hides nothing that decided it
    centre_y: float = 0


def tier_of(seat: Seat[Any]) -> Tier:
    """How large a round's win is. It is `NONE` while a wager is live, which could still make the round a loss."""
    net_cents = seat.net_cents
    if seat.live or net_cents <= 0:
        return Tier.NONE
    if any(result.from_meter_cents for result in seat.results):
        return Tier.JACKPOT
    staked_cents = sum(seat.stakes.values())
    minimum_cents = seat.game.main_limit.min_cents
    for tier, stakes, minimums in _THRESHOLDS:
        if net_cents >= stakes * staked_cents and net_cents >= minimums * minimum_cents:
            return tier
    return Tier.WIN


def celebration_view(session: SeatSession) -> CelebrationView:
    """This round's win, or the last round's until the player bets again."""
    if session.seat and session.status:
        seat = session.seat
        number = session.status.round
    elif session.last_round and (last_seat := last_round.until_a_bet_is_accepted(session)):
        seat = last_seat
        number = session.last_round.number
    else:
        return CelebrationView()
    if not (tier := tier_of(seat)):
        return CelebrationView()
    hand_pay = _is_hand_pay(session, seat)
    tier = Tier.JACKPOT if hand_pay else tier
    net_cents = seat.net_cents
    best = max(seat.results, key=lambda result: result.net_cents)
    steps = range(1, _COUNTING_STEPS) if tier > Tier.WIN else ()
    return CelebrationView(
        key=f"{session.table} {number} {tier} {hand_pay}",
        tier=int(tier),
        title=say("HAND PAY") if hand_pay else _TITLES[tier],
        amount=amount(net_cents),
        counting=tuple(amount(net_cents * step // _COUNTING_STEPS) for step in steps),
        detail=joined(" · ", [title_of(best.wager), sentence(explain(best))]),
        centre_y=_plaque_y(seat.game),
    )


def _plaque_y(game: Game[Any]) -> float:
    """Where a small win's plaque goes: on the printed rules, or on the scoreboard if there is one."""
    design = design_of(game)
    if isinstance(design.layout, CardLayout):
        return design.layout.rules_y + 25
    return FELT_HEIGHT * (0.84 if design.scoreboard else 0.36)


def _is_hand_pay(session: SeatSession, seat: Seat[Any]) -> bool:
    """Whether this round won the seat's hand pay. One that is more than its winnings was won at another table."""
    due_cents = session.account.hand_pay_cents if session.account else 0
    return 0 < due_cents <= sum(max(0, result.net_cents) for result in seat.results)
