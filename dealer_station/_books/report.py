"""Works out the gaming day's report."""

import hashlib
from datetime import date
from pathlib import Path

from msgspec.structs import asdict

from dealer_station._money.kinds import MoneyKinds
from dealer_station._record.accounts import Account, AccountKind, TransferKind
from dealer_station._setup.software import SOFTWARE
from dealer_station._storage import Archive

from . import figures
from .figures import Cents, DayReport
from .gaming_day import gaming_day
from .tally import EDGE_SCALE, Tally, Totals, sum_of_kind

_PACKAGES = ("_livebank", "table_games", "protocol", "shoe_reader", "dealer_station", "terminal_client")


def day_report(archive: Archive, chosen: date | None) -> DayReport:
    """The report of a gaming day; by default, of the latest."""
    day = gaming_day(archive, chosen)
    latest_setup = archive.latest_setup()
    kinds = MoneyKinds(archive)
    if len(kinds.moved()) > 1:
        tally = Tally(archive, day, only=(kinds, False))
        test_tally = Tally(archive, day, only=(kinds, True))
        test_data = False
    else:
        tally = Tally(archive, day)
        test_tally = None
        test_data = latest_setup.test_data or any(setup.test_data for setup in tally.setups.values())
    played_under = tally.software | test_tally.software if test_tally else tally.software
    last_entry = archive.entry(day.last)
    return DayReport(
        day=day.date.isoformat(),
        currency=latest_setup.currency,
        begins=day.begins.isoformat(" "),
        ends=day.ends.isoformat(" "),
        test_data=test_data,
        money=_money(tally),
        chain=figures.Chain(day.last, last_entry.hash.hex() if last_entry else ""),
        software=figures.Software(", ".join(sorted(played_under)), SOFTWARE, _source_fingerprint()),
        test_money=_money(test_tally) if test_tally else None,
    )


def _money(tally: Tally) -> figures.MoneyFigures:
    with_credit = {
        account.seat for account, cents in tally.closing.items() if cents and account.kind is AccountKind.SEAT
    }
    return figures.MoneyFigures(
        **asdict(_play(tally.whole)),
        void_rounds=sum(counts["Void"] for counts in tally.supervised.values()),
        progressive_liability=Cents(sum_of_kind(tally.closing, AccountKind.METER)),
        tables={table_id: _play(totals) for table_id, totals in sorted(tally.tables.items())},
        wagers={wager: _wager(totals) for wager, totals in sorted(tally.wagers.items())},
        wagers_by_game={name: _wager(totals) for name, totals in sorted(tally.wagers_by_game.items())},
        par={name: _against_par(totals) for name, totals in sorted(tally.par.items())},
        seats={str(seat): _seat(tally, seat) for seat in sorted(with_credit | tally.seats.keys())},
        open_vouchers={
            str(row.journal_seq): figures.OpenVoucher(Cents(row.cents), str(Account(row.source).seat), row.kind)
            for row in tally.open_vouchers()
        },
        tips={dealer or "(nobody signed in)": Cents(cents) for dealer, cents in sorted(tally.tips.items())},
        employees={
            name: figures.EmployeeFigures(counts["Void"], counts["Correct"], counts["Adjust"], counts["ReverseBuyIn"])
            for name, counts in tally.supervised.items()
        },
        cash=_cash(tally),
        paytables={setup.spec.fingerprint(): setup.spec.title for setup in tally.setups.values()},
    )


def _percent(part: int, whole: int) -> float | None:
    return round(100 * part / whole, 2) + 0.0 if whole else None  # adding 0.0 turns -0.0 into 0.0


def _theory(totals: Totals, staked_cents: int) -> tuple[Cents | None, float | None]:
    """The theoretical win, and that as a share of what was staked."""
    if totals.has_unknown_edge:
        return None, None
    return Cents(round(totals.scaled_theory / EDGE_SCALE)), _percent(totals.scaled_theory, staked_cents * EDGE_SCALE)


def _wager(totals: Totals) -> figures.WagerFigures:
    return figures.WagerFigures(Cents(totals.handle), Cents(totals.win), _percent(totals.win, totals.handle))


def _against_par(totals: Totals) -> figures.ParFigures:
    staked_cents = totals.first_stakes
    hold_percent = _percent(totals.win, staked_cents)
    return figures.ParFigures(Cents(staked_cents), Cents(totals.win), hold_percent, *_theory(totals, staked_cents))


def _play(totals: Totals) -> figures.PlayFigures:
    theoretical_win, theoretical_hold_percent = _theory(totals, totals.handle)
    return figures.PlayFigures(
        rounds=totals.rounds,
        handle=Cents(totals.handle),
        win=Cents(totals.win),
        hold_percent=_percent(totals.win, totals.handle),
        theoretical_win=theoretical_win,
        theoretical_hold_percent=theoretical_hold_percent,
        drop=Cents(totals.drop),
        hold_of_drop_percent=_percent(totals.win, totals.drop),
    )


def _seat(tally: Tally, seat: int) -> figures.SeatFigures:
    totals = tally.seats.get(seat, Totals())
    meters = totals.meters
    return figures.SeatFigures(
        **asdict(_play(totals)),
        bought_in=Cents(meters[TransferKind.BUY_IN]),
        reversed=Cents(meters[TransferKind.REVERSAL]),
        vouchers_in=Cents(meters[TransferKind.VOUCHER_IN]),
        vouchers_out=Cents(meters[TransferKind.VOUCHER]),
        abandoned=Cents(meters[TransferKind.ABANDONED]),
        cashed_out=Cents(meters[TransferKind.CASH_OUT]),
        hand_paid=Cents(meters[TransferKind.HAND_PAY]),
        tipped=Cents(meters[TransferKind.TIP]),
        credit=Cents(tally.closing[Account.of_seat(seat)]),
    )


def _cash(tally: Tally) -> figures.CashFigures:
    owed = (AccountKind.SEAT, AccountKind.VOUCHER, AccountKind.HAND_PAY, AccountKind.ESCROW, AccountKind.TIPS)
    change = {kind: sum_of_kind(tally.change, kind) for kind in owed}
    return figures.CashFigures(
        cash_in=Cents(tally.cash_in),
        cash_out=Cents(tally.cash_out),
        win=Cents(tally.whole.win),
        change_in_credit=Cents(change[AccountKind.SEAT]),
        change_in_vouchers=Cents(change[AccountKind.VOUCHER]),
        change_in_hand_pays=Cents(change[AccountKind.HAND_PAY]),
        change_in_stakes=Cents(change[AccountKind.ESCROW]),
        change_in_tips=Cents(change[AccountKind.TIPS]),
        unaccounted=Cents(tally.cash_in - tally.cash_out - tally.whole.win - sum(change.values())),
    )


def _source_fingerprint() -> str:
    """Of the installed source, presets and screens."""
    digest = hashlib.sha256()
    for package in _PACKAGES:
        root = Path(__file__).parents[2] / package
        for path in sorted(path for path in root.rglob("*") if path.suffix in (".py", ".toml", ".qml", ".js")):
            digest.update(path.relative_to(root).as_posix().encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()
