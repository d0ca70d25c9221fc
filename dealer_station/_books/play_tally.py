"""Adds up a day's rounds, from the wagers' results."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from dealer_station._record.day import MoneyTotals, Play
from dealer_station._record.outcomes import SeatRound
from dealer_station._record.rows import SeatRoundRow
from dealer_station._record.stored import decode
from dealer_station._storage import Archive
from dealer_station._table.conversion import as_working
from dealer_station._table.setup import Setup
from table_games import Game
from table_games._games import build_game

from .gaming_day import Hours

K = TypeVar("K")

EDGE_SCALE = 10**8  # an edge is stored to a millionth of a percent, so its products with cents add up exactly


def play_of(plays: dict[K, Play], key: K) -> Play:
    """That of a table, seat, wager or hour, which is made if there is none yet."""
    return plays.get(key) or plays.setdefault(key, Play())


class _Wager:
    """One wager under one setup, with all that a result of it is counted in. It is worked out once."""

    def __init__(self, name: str, game: Game[Any], setup: Setup, totals: MoneyTotals) -> None:
        first = game.first_wager(name)
        self.plain_name = name.partition(":")[0]
        self.name_in_game = f"{game.spec.name} {self.plain_name}"
        self.par = play_of(totals.par, f"{game.spec.name} {first}")
        self.is_made_at_a_prompt = first not in game.limits  # a wager of its own, though it is not among the bets
        self.scaled_edge = round(setup.edges.get(first, 0) * EDGE_SCALE / 100)
        self.is_edge_unknown = first not in setup.edges


class _Wagers(dict[str, _Wager]):
    """Those of one setup, by name."""

    def __init__(self, setup: Setup, totals: MoneyTotals) -> None:
        self._setup = setup
        self._game = build_game(setup.spec)
        self._totals = totals

    def __missing__(self, name: str) -> _Wager:
        return self.setdefault(name, _Wager(name, self._game, self._setup, self._totals))


class PlayTally:
    """Counts into `totals`. `setups` and `software` are those that the rounds were played under."""

    def __init__(self, archive: Archive, hours: Hours, totals: MoneyTotals) -> None:
        self._archive = archive
        self._hours = hours
        self._totals = totals
        self._wagers: dict[str, _Wagers] = {}  # by the fingerprint of a setup
        self.setups: list[Setup] = []
        self.software: set[str] = set()

    def count(self, rows: Iterable[SeatRoundRow], reached: Callable[[int], None]) -> None:
        """`reached` is told the record that ended each round."""
        totals = self._totals
        ended_at = 0
        for row in rows:
            if row.journal_seq != ended_at:
                ended_at = row.journal_seq
                reached(ended_at)
                wagers = self._wagers_of_round(row)
                shared = (totals.whole, play_of(totals.tables, row.table_id), totals.hours[self._hours.of(ended_at)])
                for play in shared:
                    play.rounds += 1
            seat = play_of(totals.seats, row.seat)
            seat.rounds += 1
            self._count_seat(decode(row.detail, SeatRound), wagers, (*shared, seat))
        for plays in (totals.tables, totals.hours, totals.seats, totals.par, {"": totals.whole}):
            for play in plays.values():
                play.theory_cents = round(play.theory_rest / EDGE_SCALE)
                play.theory_rest -= play.theory_cents * EDGE_SCALE

    def _wagers_of_round(self, row: SeatRoundRow) -> _Wagers:
        opened = self._archive.played_round(row)
        self.software.add(opened.software)
        if opened.setup not in self._wagers:
            setup: Setup = as_working(self._archive.setup(opened.setup))
            self.setups.append(setup)
            self._totals.paytables[setup.spec.fingerprint()] = setup.spec.title
            self._wagers[opened.setup] = _Wagers(setup, self._totals)
        return self._wagers[opened.setup]

    def _count_seat(self, played: SeatRound, wagers: _Wagers, plays: Iterable[Play]) -> None:
        """Add one seat's round to `plays`. Its theoretical win goes in `theory_rest`, which `count` later rounds."""
        first_stakes = dict(played.bets)
        handle_cents = win_cents = scaled_theory = unknown_edges = 0
        for result in played.results:
            wager = wagers[result.wager]
            handle_cents += result.stake_cents
            win_cents -= result.net_cents
            wager.par.win_cents -= result.net_cents
            by_name = play_of(self._totals.wagers, wager.plain_name)
            for play in (by_name, play_of(self._totals.wagers_by_game, wager.name_in_game)):
                play.handle_cents += result.stake_cents
                play.win_cents -= result.net_cents
            if wager.is_made_at_a_prompt:
                first_stakes[result.wager] = result.stake_cents
        for name, cents in first_stakes.items():
            wager = wagers[name]
            wager.par.first_stakes_cents += cents
            wager.par.theory_rest += cents * wager.scaled_edge
            wager.par.unknown_edges += wager.is_edge_unknown
            scaled_theory += cents * wager.scaled_edge
            unknown_edges += wager.is_edge_unknown
        for play in plays:
            play.handle_cents += handle_cents
            play.win_cents += win_cents
            play.theory_rest += scaled_theory
            play.unknown_edges += unknown_edges
