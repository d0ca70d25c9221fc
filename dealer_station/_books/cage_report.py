"""The cage's sections of a report: notes, drawers, boxes, large cash and vouchers."""

from collections.abc import Iterator, Mapping

from dealer_station._record.accounts import Account, AccountKind
from dealer_station._record.day import CageEntry, ListedVoucher, MoneyTotals

from . import figures
from .figures import Cents


def summary(totals: MoneyTotals) -> figures.CageFigures:
    entries = totals.cage.values()
    return figures.CageFigures(
        notes_in=Cents(_worth(totals.notes)),
        drawers_over_or_short=Cents(sum(e.drawer.counted_cents - e.drawer.expected_cents for e in entries if e.drawer)),
        boxes_over_or_short=Cents(sum(entry.box.over_cents for entry in entries if entry.box)),
        tips_paid=Cents(sum(totals.tips_paid_cents.values())),
        vouchers_expired=Cents(totals.change_cents.get(AccountKind.EXPIRED, 0)),
        tips_owed=Cents(owed(totals, AccountKind.TIPS)),
        vouchers_owed=Cents(owed(totals, AccountKind.VOUCHER)),
    )


def owed(totals: MoneyTotals, kind: AccountKind) -> int:
    """What the accounts of a kind held at the end."""
    return sum(cents for account, cents in totals.closing.balances.items() if Account(account).kind is kind)


def notes(totals: MoneyTotals) -> dict[str, figures.NoteFigures]:
    return {
        str(Cents(cents)): figures.NoteFigures(count, Cents(cents * count))
        for cents, count in sorted(totals.notes.items())
    }


def drawers(entries: Mapping[int, CageEntry]) -> Iterator[tuple[str, figures.DrawerFigures]]:
    for seq, entry in entries.items():
        if count := entry.drawer:
            yield (
                str(seq),
                figures.DrawerFigures(
                    holder=count.holder,
                    time=entry.time,
                    counted_by=entry.staff,
                    opening_float=Cents(count.float_cents),
                    fills=Cents(count.fills_cents),
                    taken=Cents(count.taken_cents),
                    credits=Cents(count.credits_cents),
                    paid=Cents(count.paid_cents),
                    expected=Cents(count.expected_cents),
                    counted=Cents(count.counted_cents),
                    over_or_short=Cents(count.counted_cents - count.expected_cents),
                ),
            )


def boxes(entries: Mapping[int, CageEntry]) -> Iterator[tuple[str, figures.BoxFigures]]:
    for seq, entry in entries.items():
        if count := entry.box:
            yield (
                str(seq),
                figures.BoxFigures(
                    seat=str(count.seat),
                    time=entry.time,
                    counted_by=entry.staff,
                    metered=Cents(_worth(count.metered_notes)),
                    counted=Cents(_worth(count.counted_notes)),
                    over_or_short=Cents(count.over_cents),
                    metered_tickets=count.metered_tickets,
                    counted_tickets=count.counted_tickets,
                ),
            )


def box_notes(entries: Mapping[int, CageEntry]) -> Iterator[tuple[str, figures.PileFigures]]:
    for seq, entry in entries.items():
        if count := entry.box:
            for cents in sorted(count.metered_notes | count.counted_notes):
                metered = count.metered_notes.get(cents, 0)
                counted = count.counted_notes.get(cents, 0)
                pile = figures.PileFigures(str(count.seat), metered, counted, Cents((counted - metered) * cents))
                yield f"{seq}: {Cents(cents)}", pile


def large_cash(entries: Mapping[int, CageEntry]) -> Iterator[tuple[str, figures.LargeCashFigures]]:
    for seq, entry in entries.items():
        if flag := entry.large_cash:
            seat = str(flag.seat or "")
            yield str(seq), figures.LargeCashFigures(entry.time, seat, flag.direction, Cents(flag.cents), entry.staff)


def vouchers(listed: Mapping[int, ListedVoucher]) -> dict[str, figures.VoucherFigures]:
    return {
        str(serial): figures.VoucherFigures(
            Cents(voucher.cents), str(voucher.seat or ""), voucher.kind, voucher.expires
        )
        for serial, voucher in listed.items()
    }


def _worth(notes: Mapping[int, int]) -> int:
    return sum(cents * count for cents, count in notes.items())
