"""The whole big screen at one moment."""

from typing import NamedTuple

from _livebank.wording import amount, joined, say
from table_games._engine import WheelLayout
from table_games._games import design_of
from terminal_client._session.seat_session import SeatSession
from terminal_client._views.chips import limit_text
from terminal_client._views.header import CountdownView, countdown_view
from terminal_client._views.number_board import NumberBoardView, number_board_view, outcomes_of
from terminal_client._views.scoreboard import ScoreboardView, scoreboard_view
from terminal_client._views.status_line import StatusView

from .banner import banner_view
from .cloth import RoomClothView, cloth_view
from .lists import RoomRowView, best_win_rows, limit_rows, line_of, page_of
from .trends import RoomOutcomesView, outcomes_view
from .watch import Watch

_WHOLE_CLOTH = (1256, 574)  # until the game is known, there is nothing else to show
_CLOTH_WIDTH = 864
_OVER_OUTCOMES = 444  # the cloth's height, over each kind of trend
_OVER_NUMBERS = 296
_OVER_ROADS = 220
_ROWS_UNDER_A_JACKPOT = 2
_ROWS = 4


class RoomSignView(NamedTuple):
    """The right of the screen. The title, `dealer` and `limits` fill the place for live video, over the rest."""

    shown: bool = False
    title: str = ""
    dealer: str = ""
    limits: str = ""
    jackpot_title: str = say("PROGRESSIVE")
    jackpot: str = ""
    list_title: str = ""
    rows: tuple[RoomRowView, ...] = ()


class RoomView(NamedTuple):
    """Everything that the big screen draws. Of `outcomes`, `numbers` and `roads`, a game has one."""

    banner: StatusView
    countdown: CountdownView
    cloth: RoomClothView
    sign: RoomSignView = RoomSignView()
    outcomes: RoomOutcomesView = RoomOutcomesView()
    has_numbers: bool = False
    numbers: NumberBoardView = NumberBoardView()
    roads: ScoreboardView = ScoreboardView()
    notice: str = ""
    round: str = ""


def room_view(watch: Watch, page: int = 0) -> RoomView:
    """The big screen as it is now. `page` counts up slowly, to turn the rules, the limits and a long notice."""
    session = watch.session
    game = session.game
    view = RoomView(banner_view(watch), countdown_view(session, for_a_room=True), RoomClothView(*_WHOLE_CLOTH))
    if not (game and session.status):
        return view._replace(cloth=cloth_view(watch, *_WHOLE_CLOTH, page))
    layout = design_of(game).layout
    roads = scoreboard_view(game, tuple(session.scoreboard), big_screen=True)
    if roads.shown:
        height = _OVER_ROADS
        view = view._replace(roads=roads)
    elif isinstance(layout, WheelLayout):
        height = _OVER_NUMBERS
        numbers = number_board_view(layout.wheel, outcomes_of(session), recent_count=10)
        view = view._replace(has_numbers=True, numbers=numbers)
    else:
        height = _OVER_OUTCOMES
        view = view._replace(outcomes=outcomes_view(session.recent_whys)._replace(title=design_of(game).recent_title))
    cloth = cloth_view(watch, _CLOTH_WIDTH, height, page)
    sign = _sign(session)
    if not roads.shown:  # the roads take the list's place
        sign = _with_list(sign, watch, page, wins_are_on_the_cloth=bool(cloth.wins))
    return view._replace(
        cloth=cloth,
        sign=sign,
        notice=line_of(say(session.notice), page),
        round=joined(" · ", [session.table_name, say("Round {n}", n=session.status.round)]),
    )


def _sign(session: SeatSession) -> RoomSignView:
    """The table's sign, without its list. A jackpot that may be out of date is not shown."""
    game = session.game
    status = session.status
    if not (game and status):
        return RoomSignView()
    return RoomSignView(
        shown=True,
        title=say(game.spec.title),
        dealer=say("Dealer {name}", name=status.dealer) if status.dealer else "",
        limits=limit_text(game.main_limit),
        jackpot=amount(status.meter_cents) if session.in_step and status.meter_cents is not None else "",
    )


def _with_list(sign: RoomSignView, watch: Watch, page: int, wins_are_on_the_cloth: bool) -> RoomSignView:
    session = watch.session
    size = _ROWS_UNDER_A_JACKPOT if sign.jackpot else _ROWS
    if session.in_step and not wins_are_on_the_cloth and (wins := best_win_rows(watch)):
        return sign._replace(list_title=say("Last round's best"), rows=wins[:size])
    limits = limit_rows(session.game) if session.game else ()
    rows = page_of(limits, size, page)
    return sign._replace(list_title=say("Limits"), rows=rows)
