"""The gaming day's figures."""

import hashlib
from collections import Counter
from collections.abc import Mapping
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from dealer_station._service.floor import SOFTWARE
from dealer_station._storage.archive import JOURNAL, Archive
from dealer_station._storage.money_kinds import MoneyKinds
from table_games import format_money

from .history import day_and_span, day_begins
from .tally import BY_EMPLOYEE, EDGE_SCALE, SEAT_METERS, Tally, TallyOfOneKind

_PACKAGES = ("_livebank", "table_games", "protocol", "shoe_reader", "dealer_station", "terminal_client")


def day_report(archive: Archive, chosen: date | None) -> dict[str, Any]:
    """Amounts are text, such as `"12.50"`, so that no reader turns them into floating point.

    Where a ledger has both kinds of money, the figures are the real money's, and `test_money` holds the others.
    """
    chosen, before, last = day_and_span(archive, chosen)
    kinds = MoneyKinds(archive)
    books: Tally
    if len(kinds.moved()) > 1:
        books = TallyOfOneKind(archive, before, last, kinds, test_data=False)
        test_books = TallyOfOneKind(archive, before, last, kinds, test_data=True)
        test_data = False
        software = books.software | test_books.software
        kept_apart = {"test_money": {**_figures(test_books), "paytables": _paytables(test_books)}}
    else:
        books = Tally(archive, before, last)
        test_data = any(setup.test_data for setup in (archive.latest_setup(), *books.setups.values()))
        software = books.software
        kept_apart = {}
    head = archive.first(sa.select(JOURNAL.hash).where(JOURNAL.seq == last))
    start, end = (day_begins(archive, chosen + timedelta(n)).isoformat(" ") for n in (0, 1))
    return {
        "day": chosen.isoformat(),
        "currency": archive.latest_setup().currency,
        "from": start,
        "to": end,
        "test_data": test_data,
        **_figures(books),
        "chain": {"records": last, "head": head.hash.hex() if head else ""},
        "software": {"played_under": ", ".join(sorted(software)), "now": SOFTWARE, "fingerprint": _fingerprint()},
        "paytables": _paytables(books),
        **kept_apart,
    }


def _figures(books: Tally) -> dict[str, object]:
    total: Counter[str] = Counter()
    for figures in books.tables.values():
        total.update(figures)
    return {
        **_play(total),
        "void_rounds": sum(counts["voids"] for counts in books.employees.values()),
        "progressive_liability": format_money(books.held("meter")),
        "tables": {table: _play(figures) for table, figures in sorted(books.tables.items())},
        "wagers": {wager: _takings(figures) for wager, figures in sorted(books.wagers.items())},
        "par": {name: _against_par(figures) for name, figures in sorted(books.par.items())},
        "seats": {str(seat): _seat_meters(books.seats[seat]) for seat in sorted(books.seats)},
        "open_vouchers": books.open_vouchers(),
        "tips": {dealer or "(nobody signed in)": format_money(cents) for dealer, cents in sorted(books.tips.items())},
        "employees": {
            name: {kind: counts[kind] for kind in BY_EMPLOYEE.values()} for name, counts in books.employees.items()
        },
        "cash": books.cash(total["win"]),
    }


def _paytables(books: Tally) -> dict[str, str]:
    return {setup.spec.fingerprint(): setup.spec.title for setup in books.setups.values()}


def _percent(part: int, whole: int) -> float | None:
    return round(100 * part / whole, 2) if whole else None


def _takings(figures: Mapping[str, int]) -> dict[str, object]:
    handle, win = figures["handle"], figures["win"]
    return {"handle": format_money(handle), "win": format_money(win), "hold_percent": _percent(win, handle)}


def _play(figures: Mapping[str, int]) -> dict[str, object]:
    drop = {"drop": format_money(figures["drop"]), "hold_of_drop_percent": _percent(figures["win"], figures["drop"])}
    theory = _theory(figures, figures["handle"])
    return {"rounds": figures["rounds"], **_takings(figures), **theory, **drop}


def _theory(figures: Mapping[str, int], whole: int) -> dict[str, object]:
    """Nothing, if any of the play was at a table whose edges were not worked out."""
    win, known = round(figures["theory"] / EDGE_SCALE), not figures["unassessed"]
    return {
        "theoretical_win": format_money(win) if known else None,
        "theoretical_hold_percent": _percent(figures["theory"], whole * EDGE_SCALE) if known else None,
    }


def _against_par(figures: Mapping[str, int]) -> dict[str, object]:
    staked, win = figures["staked"], figures["win"]
    actual = {"first_stakes": format_money(staked), "win": format_money(win), "hold_percent": _percent(win, staked)}
    return actual | _theory(figures, staked)


def _seat_meters(figures: Mapping[str, int]) -> dict[str, object]:
    return _play(figures) | {meter: format_money(figures[meter]) for meter in (*SEAT_METERS.values(), "credit")}


def _fingerprint() -> str:
    """Of the installed source, presets and screens."""
    digest = hashlib.sha256()
    for package in _PACKAGES:
        root = Path(__file__).parents[2] / package
        for path in sorted(path for path in root.rglob("*") if path.suffix in (".py", ".toml", ".qml", ".js")):
            digest.update(path.relative_to(root).as_posix().encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()
