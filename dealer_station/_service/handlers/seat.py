"""Requests about one seat's play: readiness, its report of a round, limits, and a call for an attendant."""

from _livebank.wording import say
from dealer_station._money.sittings import with_limits
from dealer_station._record import outcomes
from dealer_station._record.rows import RegisterRow
from dealer_station._table.conversion import working_result
from protocol import requests
from protocol.replies import Settled
from table_games import Reason, Refused
from table_games._engine import net_by_wager

from .kinds import ANY_STAFF, OPERATOR, SEAT, Context, Decision, Handlers
from .printers import no_longer_owing

handlers = Handlers()


@handlers.query(requests.Ready, SEAT)
def ready(context: Context, request: requests.Ready) -> None:
    """It only moves the clock, so it is not journaled: the betting's end is, as always."""
    state = context.state
    table = context.table
    if request.round != table.status.round or table.status.phase != "betting":
        raise Refused(Reason.LATE, say("Betting has closed"))
    if context.sender.seat not in table.state.bets:
        raise Refused(Reason.NOT_NOW, say("Place a bet first"))
    table.ready_seats.add(context.sender.seat)
    if len(table.ready_seats) < len(table.state.bets):
        return
    online = context.online()
    others = (key for seat, key in state.keys.latest.items() if seat not in table.ready_seats and key.id in online)
    if not any(state.spendable(key.seat) and not _plays_only_elsewhere(context, key.seat) for key in others):
        table.cut_betting_short(context.now)


def _plays_only_elsewhere(context: Context, seat: int) -> bool:
    """Such a seat is not waited for, or no table of several would ever deal early."""
    return not context.table.has_player(seat) and any(table.has_player(seat) for table in context.tables.values())


def _stations_figures(context: Context, report: requests.Report) -> dict[str, int]:
    seat = context.sender.seat
    played = context.table.just_played(report.round, seat)
    # A terminal hears of a round's end only once that is committed, so the batch need not be committed for this.
    if not (played := played or context.journal.store.seat_round(context.table.id, report.round, seat)):
        raise Refused(Reason.UNKNOWN, f"This seat has no part in a final round {report.round}")
    return net_by_wager(map(working_result, played.results))


def _agrees(context: Context, report: requests.Report) -> Settled | None:
    figures = _stations_figures(context, report)
    return Settled(figures) if figures == report.wagers else None


@handlers.command(requests.Report, SEAT, unless=_agrees)
def report_that_differs(context: Context, report: requests.Report) -> Decision:
    terminal = context.sender._replace(mismatches=context.sender.mismatches + 1)
    answer = outcomes.Settled(_stations_figures(context, report))
    return Decision("The terminal's result differed from the station's", answer, rows=[terminal])


@handlers.command(requests.SetLimits, SEAT)
def set_limits(context: Context, request: requests.SetLimits) -> Decision:
    state = context.state
    seat = context.sender.seat
    funds_cents = state.ledger.credit(seat) + state.staked(seat)
    sitting = with_limits(
        state.sittings[seat], funds_cents, context.now_ms, loss_cents=request.loss_cents, minutes=request.minutes
    )
    return Decision("The player set a limit", rows=[sitting])


@handlers.command(requests.Call, SEAT)
def call(context: Context, request: requests.Call) -> Decision:
    sitting = context.state.sittings[context.sender.seat]
    return Decision("The player called an attendant", rows=[sitting._replace(calling=True)])


@handlers.command(requests.Attended, OPERATOR, ANY_STAFF)
def attended(context: Context, request: requests.Attended) -> Decision:
    rows: list[RegisterRow] = [context.state.sittings[request.seat]._replace(calling=False)]
    if (printer := context.state.cage.printer(request.seat)).has_failed:
        rows += no_longer_owing(context, printer.serial)
    return Decision("Call answered", rows=rows)
