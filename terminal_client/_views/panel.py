"""The panel beside a card game: the round's results, and in the room that they leave, paytables and recent rounds."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from _livebank.wording import amount, say, sentence
from table_games import Game, Result, Seat
from table_games._engine import CardLayout
from table_games._games import design_of, explain, title_of, why_text
from terminal_client._session.controls import Controls

from . import last_round
from .chips import limit_text
from .rows import paytable_rows, paytable_title, paytables, wager_title
from .tone import Tone, net_text, net_tone

Kind = Literal["heading", "result", "total", "pays"]

MARGIN = 6
ROOM = 322  # the panel's height, less its margins
_HEIGHTS: dict[Kind, int] = {"heading": 29, "result": 24, "total": 36, "pays": 23}
_DETAIL_HEIGHT = 18
_MOST_STRETCH = 1.45


class PanelRowView(NamedTuple):
    """A title and a value on one line, and any detail under them."""

    kind: Kind
    title: str
    value: str = ""
    detail: str = ""
    tone: Tone = "plain"
    key: str = ""
    y: float = 0
    height: float = 0


class PanelView(NamedTuple):
    """The side panel, which only a `CardLayout` has."""

    shown: bool = False
    rows: tuple[PanelRowView, ...] = ()


def panel_view(controls: Controls) -> PanelView:
    """The seat's results, and then each list that fits whole. Nothing scrolls."""
    session = controls.session
    game = session.game
    if not game or not isinstance(design_of(game).layout, CardLayout):
        return PanelView()
    rows = []
    paid_table = ""
    if (seat := session.seat or last_round.until_a_spot_is_touched(controls)) and seat.results:
        rows = _result_rows(seat, say("This round") if seat is session.seat else say("Last round"))
        paid_table, lines = _paying_lines(game, seat.results, room=ROOM - _height(rows))
        rows += lines
    for section in _reference(game, controls, without=paid_table) if session.account or not session.recent else ():
        if not rows or _height(rows) + _height(section) <= ROOM:
            rows += section
    spare_rows = int((ROOM - _height(rows) - _HEIGHTS["heading"]) // _HEIGHTS["pays"])
    if recent := session.recent_whys[: max(0, spare_rows)]:
        rows.append(PanelRowView("heading", design_of(game).recent_title))
        rows += [PanelRowView("pays", sentence(why_text(why))) for why in recent]
    return PanelView(shown=True, rows=tuple(_placed(rows)))


def _result_rows(seat: Seat[Any], title: str) -> list[PanelRowView]:
    """A row for each result, in the order settled. If not every reason fits, the smallest results go without."""
    results = seat.results
    rows = [PanelRowView("heading", title)]
    for result in results:
        rows.append(
            PanelRowView("result", wager_title(result), net_text(result.net_cents), tone=net_tone(result.net_cents))
        )
    if not seat.live:
        rows.append(
            PanelRowView("total", say("Net"), amount(seat.net_cents, signed=True), tone=net_tone(seat.net_cents))
        )
    reasons = max(0, (ROOM - _height(rows)) // _DETAIL_HEIGHT)
    by_size = sorted(enumerate(results, 1), key=lambda pair: (pair[1].net_cents <= 0, -abs(pair[1].net_cents)))
    for index, result in by_size[:reasons]:
        rows[index] = rows[index]._replace(detail=sentence(explain(result)))
    return rows


def _paying_lines(game: Game[Any], results: Sequence[Result], room: int) -> tuple[str, list[PanelRowView]]:
    """The paytable that paid most, and as many of its lines as fit round the one that is lit."""
    count = (room - _HEIGHTS["heading"]) // _HEIGHTS["pays"]
    tables = paytables(game)
    wins = sorted((result for result in results if result.net_cents > 0), key=lambda result: -result.net_cents)
    for win in wins if count > 0 else ():
        # A win at even money is not a bonus, even if a shared paytable has a line of the same name.
        shared = design_of(game).paytables.shared if win.odds not in ("", "1") else ()
        for name in (win.wager, *shared):
            if win.line in tables.get(name, ()):
                heading, *lines = _paytable(game, name, lit=win.line)
                first = max(0, min(list(tables[name]).index(win.line) - count // 2, len(lines) - count))
                return name, [heading, *lines[first : first + count]]
    return "", []


def _reference(game: Game[Any], controls: Controls, without: str) -> Iterator[list[PanelRowView]]:
    """The paytables, from that of the spot last touched and those of the stakes in play; and then the limits."""
    seat = controls.session.seat
    in_play = seat.live if seat else controls.stakes
    for name in sorted(paytables(game), key=lambda name: (name != controls.touched_wager, name not in in_play)):
        if name != without:
            yield _paytable(game, name)
    limits = [PanelRowView("pays", title_of(wager), limit_text(limit)) for wager, limit in game.limits.items()]
    yield [PanelRowView("heading", say("Limits")), *limits]


def _paytable(game: Game[Any], name: str, lit: str = "") -> list[PanelRowView]:
    lines = paytable_rows(game, name, paytables(game)[name], lit=lit)
    heading = PanelRowView("heading", paytable_title(name))
    return [heading, *(PanelRowView("pays", line.title, line.value, tone=line.tone) for line in lines)]


def _height(rows: Sequence[PanelRowView]) -> int:
    return sum(_HEIGHTS[row.kind] + (_DETAIL_HEIGHT if row.detail else 0) for row in rows)


def _placed(rows: Sequence[PanelRowView]) -> Iterator[PanelRowView]:
    """Give each row its place, stretched or squeezed so that together they fill the panel."""
    stretch = min(_MOST_STRETCH, ROOM / _height(rows))
    y: float = MARGIN
    for number, row in enumerate(rows):
        height = _height([row]) * stretch
        yield row._replace(key=str(number), y=y, height=height)
        y += height
