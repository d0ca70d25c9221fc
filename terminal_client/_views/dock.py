"""The strip under the felt: the chips and betting aids, or else the actions; and under them the meters."""

from enum import StrEnum, auto
from typing import NamedTuple

from _livebank.wording import amount, changed, say
from table_games._games import action_title
from terminal_client._session.controls import Controls
from terminal_client._session.seat_session import SeatSession

from .actions import ActionView, SecondStepView, action_views, second_step_view
from .button_places import FREE_AIDS, NEW_BETS, shared_out
from .chips import CHIP_COLOURS
from .meters import MetersView, meters_view
from .seating import Seating


class Aid(StrEnum):
    """The betting aids. Each free one is also the name of its icon."""

    UNDO = auto()
    REMOVE = auto()
    CLEAR = auto()
    REBET = auto()
    DOUBLE = auto()
    FAVOURITES = auto()
    READY = auto()


class RackChipView(NamedTuple):
    """A chip that the player can choose."""

    key: str
    cents: int
    label: str
    colour: str
    chosen: bool


class AidView(NamedTuple):
    """The button of an `Aid`. It is `lit` while what it turns on is on."""

    key: str
    title: str
    available: bool
    lit: bool = False
    detail: str = ""
    costly: bool = False
    icon: str = ""
    place_x: float = 0
    place_width: float = 0
    row: int = 0  # among the costly ones


class DockView(NamedTuple):
    """The rack and the aids show while `betting`. `caption` shows while there are no buttons."""

    meters: MetersView
    betting: bool
    can_bet: bool
    rack: tuple[RackChipView, ...]
    aids: tuple[AidView, ...]
    actions: tuple[ActionView, ...]
    second_step: SecondStepView
    caption: str
    bet_title: str
    bet: str  # what the chips on this felt cost


def dock_view(seating: Seating) -> DockView:
    """The dock of the table that is in front."""
    controls = seating.front
    session = controls.session
    actions = action_views(controls, seating.preferences.hints)
    return DockView(
        meters=meters_view(controls, seating.tables.values() or [controls]),
        betting=bool(session.status and not (session.seat and session.seat.live)),
        can_bet=controls.can_bet,
        rack=tuple(_chip(controls, cents) for cents in controls.rack),
        aids=_aids(seating),
        actions=actions,
        second_step=second_step_view(controls, actions),
        caption=_caption(session),
        bet_title=say("Your bet"),
        bet=amount(session.game.cost(controls.slip.chips)) if session.game and controls.can_bet else "",
    )


def use_aid(seating: Seating, aid: Aid) -> None:
    """Act on a touch of an aid's button, if that is available."""
    controls = seating.front
    if not any(view.key == aid and view.available for view in _aids(seating)):
        return
    if aid is not Aid.REMOVE:
        controls.removing = False
    match aid:
        case Aid.UNDO:
            controls.slip.undo()
        case Aid.REMOVE:
            controls.toggle_removing()
        case Aid.CLEAR:
            controls.slip.clear()
        case Aid.REBET:
            controls.rebet()
        case Aid.DOUBLE:
            controls.double_bets()
        case Aid.FAVOURITES:
            seating.menu.open_favourites(controls)
        case Aid.READY:
            seating.readiness.declare(controls)


def _chip(controls: Controls, cents: int) -> RackChipView:
    chosen = cents == controls.chip_cents and not controls.removing
    return RackChipView(str(cents), cents, amount(cents, short=True), CHIP_COLOURS[cents], chosen)


def _aids(seating: Seating) -> tuple[AidView, ...]:
    controls = seating.front
    slip = controls.slip
    can_bet = controls.can_bet
    has_chips = can_bet and bool(slip.chips)
    is_ready = seating.readiness.is_ready(controls)
    free = [
        AidView(Aid.UNDO, say("Undo"), can_bet and slip.can_undo),
        AidView(Aid.REMOVE, say("Remove"), has_chips, lit=controls.removing),
        AidView(Aid.CLEAR, say("Clear"), has_chips),
        AidView(Aid.FAVOURITES, say("Saved"), can_bet),
        AidView(Aid.READY, say("Ready"), is_ready or seating.readiness.can_declare(controls), lit=is_ready),
    ]
    costly = [
        _costly_aid(controls, Aid.REBET, say("Rebet"), slip.previous),
        _costly_aid(controls, Aid.DOUBLE, say("Double the bet"), slip.doubled),
    ]
    free = [
        aid._replace(icon=aid.key, place_x=place.left, place_width=place.width)
        for aid, place in zip(free, shared_out(FREE_AIDS, len(free), gap=4), strict=True)
    ]
    costly = [
        aid._replace(place_x=NEW_BETS.left, place_width=NEW_BETS.width, row=row) for row, aid in enumerate(costly)
    ]
    return (*free, *costly)


def _costly_aid(controls: Controls, aid: Aid, title: str, chips: dict[str, int]) -> AidView:
    """One that puts `chips` on the felt. It shows what the whole bet would then be."""
    game = controls.session.game
    cost = amount(game.cost(chips)) if game and chips else ""
    return AidView(
        aid, title, controls.can_bet and bool(chips) and chips != controls.slip.chips, detail=cost, costly=True
    )


def _caption(session: SeatSession) -> str:
    seat = session.seat
    if not (session.in_step and seat and seat.live) or session.offers():
        return ""
    if seat.actions:
        return say("Your last play: {action}", action=changed(str.lower, _title(seat.actions[-1])))
    return say("No more bets")


def _title(action: str) -> str:
    """Without any amount or cards that it names."""
    verb, _, argument = action.partition(":")
    return action_title(action if argument.isdigit() else verb)
