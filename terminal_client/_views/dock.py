"""The strip under the felt: the seat's money, and then either the chips or the actions."""

from typing import NamedTuple

from _livebank.wording import amount, say
from table_games import Offer
from table_games._games import action_title
from terminal_client._session.controls import Controls, offer_key
from terminal_client._session.seat_session import SeatSession

from .chips import CHIP_COLOURS


class FigureView(NamedTuple):
    """An amount under its caption."""

    key: str
    title: str
    amount: str
    highlighted: bool = False


class RackChipView(NamedTuple):
    """A chip that the player can choose."""

    key: str
    cents: int
    label: str
    colour: str
    chosen: bool


class ActionView(NamedTuple):
    """The button for one offer."""

    key: str
    title: str
    detail: str  # what it costs, if anything
    hint: str
    available: bool


class AmountPickerView(NamedTuple):
    """The slider for an action for less. It is hidden while it has no title."""

    title: str = ""
    amount: str = ""
    fraction: float = 0
    back_title: str = say("Back")


class DockView(NamedTuple):
    """The rack and its three buttons show while `betting`."""

    figures: tuple[FigureView, ...]
    betting: bool
    can_bet: bool
    can_undo: bool
    can_clear: bool
    can_rebet: bool
    rack: tuple[RackChipView, ...]
    actions: tuple[ActionView, ...]
    picker: AmountPickerView
    undo_title: str = say("Undo")
    clear_title: str = say("Clear")
    rebet_title: str = say("Rebet")


def dock_view(controls: Controls, show_hints: bool) -> DockView:
    """The dock as it is now."""
    session = controls.session
    slip = controls.slip
    can_bet = controls.can_bet
    best_action = session.hint() if show_hints else ""
    return DockView(
        figures=_figures(session),
        betting=bool(session.status and not session.seat),
        can_bet=can_bet,
        can_undo=can_bet and slip.can_undo,
        can_clear=can_bet and bool(slip.chips),
        can_rebet=can_bet and bool(slip.previous) and slip.previous != slip.chips,
        rack=tuple(
            RackChipView(
                str(cents), cents, amount(cents, short=True), CHIP_COLOURS[cents], cents == controls.chip_cents
            )
            for cents in controls.rack
        ),
        actions=tuple(_action(offer, len(controls.picked), best_action) for offer in session.offers()),
        picker=_picker(controls),
    )


def _figures(session: SeatSession) -> tuple[FigureView, ...]:
    bet_cents = 0
    pending_cents = 0
    if session.seat:
        bet_cents = session.seat.held_cents
        pending_cents = max(0, session.seat.net_cents)
    elif session.game:
        bet_cents = session.game.cost(session.bets)
    net_cents = session.account.net_cents if session.account else 0
    return (
        FigureView("CREDIT", say("CREDIT"), amount(session.credit_cents)),
        FigureView("BET", say("BET"), amount(bet_cents), highlighted=True),
        FigureView("SESSION", say("SESSION"), amount(net_cents, signed=True)),
        FigureView("PENDING", say("PENDING WIN"), amount(pending_cents)),
    )


def _action(offer: Offer, cards_picked: int, best_action: str) -> ActionView:
    cost = ""
    if offer.amounts:
        cost = say("for less…")
    elif offer.stake_cents:
        cost = amount(offer.stake_cents)
    return ActionView(
        key=offer_key(offer),
        title=action_title(offer.action),
        detail=cost,
        hint=say("Best play") if offer_key(offer) == best_action else "",
        available=not offer.why_not and cards_picked >= offer.picks,
    )


def _picker(controls: Controls) -> AmountPickerView:
    if not (controls.for_less and controls.amounts):
        return AmountPickerView()
    return AmountPickerView(
        title=say("{action} for less", action=action_title(controls.for_less.action)),
        amount=amount(controls.amount_cents),
        fraction=controls.amount_cents / controls.amounts.max_cents,
    )
