"""The report of a gaming day or of a range, made from the days' totals."""

from collections.abc import Mapping
from datetime import date

from msgspec.structs import asdict, replace

from _livebank.progress import Progress, no_progress
from dealer_station._record.accounts import Account, AccountKind, TransferKind
from dealer_station._record.day import DayTotals, MoneyTotals, Play
from dealer_station._record.rows import JournalRow
from dealer_station._storage import Archive
from dealer_station._table.conversion import as_working
from dealer_station._table.setup import Day

from . import cage_report, figures
from .adding import by_kind, sum_of_days
from .days import Days
from .figures import Cents, DayReport
from .gaming_day import gaming_day
from .play_tally import EDGE_SCALE

_OWED = (AccountKind.SEAT, AccountKind.VOUCHER, AccountKind.HAND_PAY, AccountKind.ESCROW, AccountKind.TIPS)


def day_report(archive: Archive, chosen: date | None, progress: Progress = no_progress) -> DayReport:
    """The report of a gaming day; by default, of the latest."""
    days = Days(archive)
    totals = days.totals(chosen or gaming_day(archive, None).date, progress)
    return _report(totals, _closed_by(archive, days.last_closing([totals.day])), is_closed=days.is_closed(totals.day))


def range_report(archive: Archive, first: date, last: date, progress: Progress = no_progress) -> DayReport:
    """The report of these two gaming days and all between them. `progress` is told how many are done, of how many."""
    days = Days(archive)
    each = list(days.between(first, last, progress))
    is_mixed = bool(each[-1].test_money)
    lines = {}
    for day in each:
        play = by_kind(day, is_mixed=is_mixed)[0].whole
        lines[day.day] = figures.DayFigures(**asdict(_period(play)), closed=days.is_closed(day.day))
    closing = _closed_by(archive, days.last_closing(lines))
    report = _report(sum_of_days(each), closing, is_closed=all(line.closed for line in lines.values()))
    return replace(report, days=lines)


def _closed_by(archive: Archive, closing: JournalRow | None) -> figures.ClosedBy | None:
    if not closing:
        return None
    day: Day = as_working(archive.latest_setup(closing.seq)).day
    return figures.ClosedBy(
        closing.staff, f"{day.local(closing.at_ms):%Y-%m-%d %H:%M}", closing.seq, closing.hash.hex()
    )


def _report(totals: DayTotals, closing: figures.ClosedBy | None, *, is_closed: bool) -> DayReport:
    return DayReport(
        day=totals.day,
        currency=totals.currency,
        begins=totals.begins,
        ends=totals.ends,
        test_data=totals.test_data,
        closed=is_closed,
        closing=closing,
        money=_money(totals.money),
        chain=figures.Chain(totals.last, totals.last_hash.hex()),
        software=figures.Software(", ".join(totals.played_under), totals.software, totals.fingerprint),
        test_money=_money(totals.test_money) if totals.test_money else None,
    )


def _money(totals: MoneyTotals) -> figures.MoneyFigures:
    accounts = map(Account, totals.closing.balances)
    with_credit = {account.seat for account in accounts if account.kind is AccountKind.SEAT}
    return figures.MoneyFigures(
        **asdict(_play(totals.whole)),
        void_rounds=sum(counts.get("Void", 0) for counts in totals.supervised.values()),
        progressive_liability=Cents(cage_report.owed(totals, AccountKind.METER)),
        tables={table_id: _play(play) for table_id, play in sorted(totals.tables.items())},
        wagers={wager: _wager(play) for wager, play in sorted(totals.wagers.items())},
        wagers_by_game={name: _wager(play) for name, play in sorted(totals.wagers_by_game.items())},
        par={name: _against_par(play) for name, play in sorted(totals.par.items())},
        seats={str(seat): _seat(totals, seat) for seat in sorted(with_credit | totals.seats.keys())},
        open_vouchers=cage_report.vouchers(totals.closing.open_vouchers),
        tips=_by_dealer(totals.tips_cents),
        employees={name: _employee(counts) for name, counts in totals.supervised.items()},
        cash=_cash(totals),
        cage=cage_report.summary(totals),
        notes=cage_report.notes(totals),
        drawers=dict(cage_report.drawers(totals.cage)),
        boxes=dict(cage_report.boxes(totals.cage)),
        box_notes=dict(cage_report.box_notes(totals.cage)),
        tips_paid=_by_dealer(totals.tips_paid_cents),
        expired_vouchers=cage_report.vouchers(totals.expired_vouchers),
        large_cash=dict(cage_report.large_cash(totals.cage)),
        hours={hour: _period(play) for hour, play in totals.hours.items()},
        paytables=totals.paytables,
    )


def _percent(part: int, whole: int) -> float | None:
    return round(100 * part / whole, 2) + 0.0 if whole else None  # adding 0.0 turns -0.0 into 0.0


def _theory(play: Play, staked_cents: int) -> tuple[Cents | None, float | None]:
    """The theoretical win, and that as a share of what was staked."""
    if play.unknown_edges:
        return None, None
    scaled_theory = play.theory_cents * EDGE_SCALE + play.theory_rest
    return Cents(play.theory_cents), _percent(scaled_theory, staked_cents * EDGE_SCALE)


def _wager(play: Play) -> figures.WagerFigures:
    hold_percent = _percent(play.win_cents, play.handle_cents)
    return figures.WagerFigures(Cents(play.handle_cents), Cents(play.win_cents), hold_percent)


def _against_par(play: Play) -> figures.ParFigures:
    staked_cents = play.first_stakes_cents
    hold_percent = _percent(play.win_cents, staked_cents)
    return figures.ParFigures(Cents(staked_cents), Cents(play.win_cents), hold_percent, *_theory(play, staked_cents))


def _period(play: Play) -> figures.PeriodFigures:
    return figures.PeriodFigures(play.rounds, Cents(play.drop_cents), Cents(play.handle_cents), Cents(play.win_cents))


def _play(play: Play) -> figures.PlayFigures:
    theoretical_win, theoretical_hold_percent = _theory(play, play.handle_cents)
    return figures.PlayFigures(
        rounds=play.rounds,
        handle=Cents(play.handle_cents),
        win=Cents(play.win_cents),
        hold_percent=_percent(play.win_cents, play.handle_cents),
        theoretical_win=theoretical_win,
        theoretical_hold_percent=theoretical_hold_percent,
        drop=Cents(play.drop_cents),
        hold_of_drop_percent=_percent(play.win_cents, play.drop_cents),
    )


def _seat(totals: MoneyTotals, seat: int) -> figures.SeatFigures:
    def meter(kind: TransferKind) -> Cents:
        return Cents(totals.meters_cents.get(seat, {}).get(kind, 0))

    return figures.SeatFigures(
        **asdict(_play(totals.seats.get(seat, Play()))),
        bought_in=meter(TransferKind.BUY_IN),
        notes_in=meter(TransferKind.NOTE),
        reversed=meter(TransferKind.REVERSAL),
        vouchers_in=meter(TransferKind.VOUCHER_IN),
        vouchers_out=meter(TransferKind.VOUCHER),
        abandoned=meter(TransferKind.ABANDONED),
        cashed_out=meter(TransferKind.CASH_OUT),
        hand_paid=meter(TransferKind.HAND_PAY),
        tipped=meter(TransferKind.TIP),
        credit=Cents(totals.closing.balances.get(Account.of_seat(seat), 0)),
    )


def _by_dealer(tips_cents: Mapping[str, int]) -> dict[str, Cents]:
    return {dealer or "(nobody signed in)": Cents(cents) for dealer, cents in sorted(tips_cents.items())}


def _employee(counts: Mapping[str, int]) -> figures.EmployeeFigures:
    return figures.EmployeeFigures(*(counts.get(tag, 0) for tag in ("Void", "Correct", "Adjust", "ReverseBuyIn")))


def _cash(totals: MoneyTotals) -> figures.CashFigures:
    change = {kind: totals.change_cents.get(kind, 0) for kind in (*_OWED, AccountKind.EXPIRED)}
    kept_cents = totals.cash_in_cents - totals.cash_out_cents
    return figures.CashFigures(
        cash_in=Cents(totals.cash_in_cents),
        cash_out=Cents(totals.cash_out_cents),
        win=Cents(totals.whole.win_cents),
        change_in_credit=Cents(change[AccountKind.SEAT]),
        change_in_vouchers=Cents(change[AccountKind.VOUCHER]),
        change_in_hand_pays=Cents(change[AccountKind.HAND_PAY]),
        change_in_stakes=Cents(change[AccountKind.ESCROW]),
        change_in_tips=Cents(change[AccountKind.TIPS]),
        change_in_expired_vouchers=Cents(change[AccountKind.EXPIRED]),
        unaccounted=Cents(kept_cents - totals.whole.win_cents - sum(change.values())),
    )
