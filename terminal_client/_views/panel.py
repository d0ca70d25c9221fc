"""The panel beside the felt: a result for each wager, or a paytable."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from _livebank.wording import amount, say, sentence
from table_games import Game, Result, Seat
from table_games._engine import CardLayout
from table_games._games import design_of, explain, line_text, title_of
from terminal_client._session.controls import Controls

from .rows import RowView, paytable_rows, paytable_title, paytables, recent_rows, wager_title
from .tone import Tone, net_text, net_tone

_LONG_LIST = 7


class PanelView(NamedTuple):
    """A list under its title. Only a `CardLayout` has one."""

    title: str = ""
    rows: tuple[RowView, ...] = ()
    net_title: str = say("Net")
    net: str = ""  # once every wager is settled
    net_tone: Tone = "plain"
    shown: bool = True


def panel_view(controls: Controls) -> PanelView:
    """The seat's results if it has any, and otherwise a paytable. The big screen has recent results instead."""
    session = controls.session
    game = session.game
    if not game or not isinstance(design_of(game).layout, CardLayout):
        return PanelView(shown=False)
    if not session.account:
        return PanelView(say("Recent results"), recent_rows(session.recent_whys))
    seat = _seat_to_show(controls)
    if seat and seat.results:
        title = say("This round") if seat is session.seat else say("Last round")
        view = PanelView(title, _result_rows(seat.results) + _best_line_rows(game, seat.results))
        if not seat.live:
            view = view._replace(net=amount(seat.net_cents, signed=True), net_tone=net_tone(seat.net_cents))
    elif design_of(game).paytables.all_at_once:
        view = _every_paytable(game)
    else:
        view = _one_paytable(game, controls.touched_wager)
    return view


def _seat_to_show(controls: Controls) -> Seat[Any] | None:
    """This round's, or the last round's until the player touches a spot."""
    session = controls.session
    if session.seat:
        return session.seat
    last = session.last_round
    # Once a seat has been cashed out, its last round is not the next player's business.
    same_player = session.account and (session.account.credit_cents or session.account.net_cents)
    return last.seat if last and same_player and not last.void and not controls.touched_wager else None


def _result_rows(results: Sequence[Result]) -> tuple[RowView, ...]:
    """In the order settled, unless there are so many that the wins would be out of sight."""
    numbered = list(enumerate(results))
    if len(results) > _LONG_LIST:
        numbered.sort(key=lambda pair: pair[1].net_cents <= 0)
    return tuple(
        RowView(
            key=f"result {number}",
            title=wager_title(result),
            value=net_text(result.net_cents),
            detail=sentence(explain(result)),
            tone=net_tone(result.net_cents),
        )
        for number, result in numbered
    )


def _best_line_rows(game: Game[Any], results: Sequence[Result]) -> tuple[RowView, ...]:
    """The paytable line that paid most, lit, between its neighbours."""
    display = design_of(game).paytables
    wins = sorted((result for result in results if result.net_cents > 0), key=lambda result: -result.net_cents)
    if display.all_at_once or not wins:
        return ()
    tables = paytables(game)
    for win in wins:
        # A win at even money is not a bonus, even if a shared paytable has a line of the same name.
        shared = display.shared if win.odds not in ("", "1") else ()
        for name in (win.wager.partition(":")[0], *shared):
            if win.line in tables.get(name, ()):
                index = list(tables[name]).index(win.line)
                nearby = paytable_rows(game, name, tables[name], lit=win.line)[max(0, index - 1) : index + 2]
                return (RowView("paytable", paytable_title(name), tone="heading"), *nearby)
    return ()


def _one_paytable(game: Game[Any], wager: str) -> PanelView:
    """The paytable of `wager`, or the game's first if it has none."""
    tables = paytables(game)
    if not tables:
        return PanelView()
    kind = wager.partition(":")[0]
    name = kind if kind in tables else next(iter(tables))
    return PanelView(paytable_title(name), paytable_rows(game, name, tables[name]))


def _every_paytable(game: Game[Any]) -> PanelView:
    """Each wager's first line goes under the wager's own title."""
    rows = []
    for wager, lines in paytables(game).items():
        for index, (line, pays) in enumerate(lines.items()):
            rows.append(RowView(f"{wager} {line}", sentence(line_text(line)) if index else title_of(wager), pays))
    return PanelView(say("Payouts"), tuple(rows))
