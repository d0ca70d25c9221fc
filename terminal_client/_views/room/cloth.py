"""What lies on the big screen's cloth: the round's cards, or else the last round's best wins, or else a poster."""

from typing import Any, NamedTuple

from _livebank.wording import changed, joined, say
from table_games import Game, Seat
from table_games._engine import COMMUNITY, CardLayout, Felt, TwoSidesLayout, WheelLayout
from table_games._games import design_of
from terminal_client._views.cards import card_view
from terminal_client._views.drawings import LogoView, logo_view

from .hands import RoomHand, RoomHandsView, Rows, hands_view
from .lists import RoomRowView, best_win_rows, page_of
from .watch import Watch

_LEAST_SLOTS = 2
_RULE_HEIGHT = 104  # of each rule on a poster
_DRAWN_CORNER = (90, 26)
_DIAMOND = "M0 -50Q16 -22 36 0Q16 22 0 50Q-16 22 -36 0Q-16 -22 0 -50Z"
_MOTTO = say("Real cards, and a real dealer.")


class RoomClothView(NamedTuple):
    """The cloth. It has `hands`, or else `wins`, or else it is a poster with the game's logo and `rules`."""

    width: float
    height: float
    colour: str = "#14704a"
    rail: str = "#3a2418"
    logo: LogoView = LogoView("Livebank", lettering="roman", emblem=_DIAMOND)
    hands: RoomHandsView = RoomHandsView()
    call: str = ""  # beside the one card of a `WheelLayout`: what it is, a line for each fact
    wins: tuple[RoomRowView, ...] = ()
    wins_title: str = ""
    rules: tuple[str, ...] = ()


def cloth_view(watch: Watch, width: float, height: float, page: int) -> RoomClothView:
    """The cloth as it is now. Cards that may be out of date are never shown. `page` chooses the poster's rules."""
    session = watch.session
    game = session.game
    status = session.status
    if not (game and status):
        return RoomClothView(width, height, rules=(_MOTTO,))
    design = design_of(game)
    view = RoomClothView(width, height, design.colour, design.rail, logo_view(game))
    if session.in_step and session.seat:
        return _with_round(view, game, session.seat, has_result=status.phase == "result")
    if session.in_step and status.phase == "burn" and status.shown_card:
        shown = RoomHand("shown", say("Burn card"), [status.shown_card], slots=1)
        return view._replace(hands=hands_view([[[shown]]], width, height))
    if session.in_step and status.phase != "closed" and (wins := best_win_rows(watch)):
        return view._replace(wins=wins, wins_title=say("Best wins of the last round"))
    rules = page_of(design.printed or [_MOTTO], max(1, int(height - 40) // _RULE_HEIGHT), page)
    return view._replace(rules=tuple(changed(_with_no_lone_last_word, rule) for rule in rules))


def _with_no_lone_last_word(rule: str) -> str:
    """Join the last two words with a space at which the line cannot wrap."""
    return "\N{NO-BREAK SPACE}".join(rule.rsplit(" ", 1))


def _with_round(view: RoomClothView, game: Game[Any], seat: Seat[Any], has_result: bool) -> RoomClothView:
    match design_of(game).layout:
        case CardLayout() as layout:
            arrangements = _arrangements(layout, seat)
        case TwoSidesLayout() as layout:
            winning = game.winning_wagers(seat.felt) if has_result else []
            arrangements = [[_sides(layout, seat.felt, winning)]]
        case WheelLayout() as layout:
            drawn = next(iter(seat.felt.face_up(layout.drawn_place)), None)
            card = card_view("drawn", drawn, _DRAWN_CORNER, view.height - 2 * _DRAWN_CORNER[1], four_colours=False)
            call = next((pocket.call for pocket in layout.wheel if pocket.card == drawn), say("No more bets"))
            return view._replace(hands=RoomHandsView((card,)), call=changed(_a_line_each, call))
    return view._replace(hands=hands_view(arrangements, view.width, view.height))


def _a_line_each(call: str) -> str:
    return call.replace(" · ", "\n")


def _arrangements(layout: CardLayout, seat: Seat[Any]) -> list[Rows]:
    """The ways to put the hands in rows.

    Three groups of cards take two rows, with the community's below. Two groups may have a row each, or share one.
    """
    groups: dict[str, list[RoomHand]] = {}
    shown = seat.hands()
    set_in_two = {layout.once_set[hand.place].part_of for hand in shown if hand.place in layout.once_set}
    for hand in shown:
        zone = layout.zones.get(hand.place) if hand.place not in set_in_two else None
        zone = zone or layout.once_set.get(hand.place)
        if zone and (hand.cards or zone.slots or hand.place != COMMUNITY):
            slots = zone.slots or _LEAST_SLOTS
            room_hand = RoomHand(hand.place, zone.title or hand.title, hand.cards, slots, hand.name)
            groups.setdefault(zone.part_of or hand.place, []).append(room_hand)
    if len(groups) > 2 and (community := groups.pop(COMMUNITY, None)):
        return [[[hand for group in groups.values() for hand in group], community]]
    return [list(groups.values()), [[hand for group in groups.values() for hand in group]]]


def _sides(layout: TwoSidesLayout, felt: Felt, winning: list[str]) -> list[RoomHand]:
    hands = []
    for side in (layout.left, layout.right):
        standing = layout.standing(felt, side.place, winning)
        name = joined(" ", [standing.total, standing.verdict or standing.note])
        cards = felt.places[side.place]
        hands.append(RoomHand(side.place, side.title, cards, _LEAST_SLOTS, name, side.colour, bool(standing.verdict)))
    return hands
