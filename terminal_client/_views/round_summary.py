"""A round's explained results in a few rows, for a felt that has no panel beside it."""

from typing import Any, NamedTuple

from _livebank.wording import amount, say, sentence
from table_games import Result, Seat
from table_games._games import explain

from .rows import RowView, wager_title
from .tone import net_text, net_tone


class SummaryView(NamedTuple):
    """The rows, under a title that has their total."""

    title: str = ""
    rows: tuple[RowView, ...] = ()


def summary_view(seat: Seat[Any] | None, most_rows: int) -> SummaryView:
    """A seat's results, best first. Those for which there is no room are added up in the last row."""
    if not (seat and seat.results):
        return SummaryView()
    results = sorted(seat.results, key=lambda result: -result.net_cents)
    explained = results if len(results) <= most_rows else results[: most_rows - 1]
    rows = [_row(result) for result in explained]
    if others := results[len(explained) :]:
        cents = sum(result.net_cents for result in others)
        won = sum(result.net_cents > 0 for result in others)
        detail = say("Won: {won}. Lost: {lost}.", won=won, lost=sum(result.net_cents < 0 for result in others))
        rows.append(RowView("others", say("Other bets"), amount(cents, signed=True), detail, net_tone(cents)))
    return SummaryView(say("Last round: {amount}", amount=amount(seat.net_cents, signed=True)), tuple(rows))


def _row(result: Result) -> RowView:
    cents = result.net_cents
    return RowView(result.wager, wager_title(result), net_text(cents), sentence(explain(result)), net_tone(cents))
