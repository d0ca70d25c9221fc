"""The commands that play under seeded faults, and audit the record."""

from json import dumps
from typing import TYPE_CHECKING, Annotated

import typer

from _livebank.command_line import plain_errors
from _livebank.progress import progress_bar
from _livebank.settings import one_of
from table_games import game_names
from table_games._games import DEFAULT_GAME

from .options import AnyReader, Game, Games, Json, Rounds, Seed, chosen_games, chosen_protocol, exit_if_stuck

if TYPE_CHECKING:
    from hw_sim._faults.totals import RunTotals


def chaos(
    seed: Seed = 1,
    rounds: Rounds = 30,
    game: Game = DEFAULT_GAME,
    protocol: AnyReader = "",
    json: Json = False,
    standby: Annotated[
        bool, typer.Option("--standby", help="Run two stations on PostgreSQL, and add takeovers.")
    ] = False,
) -> None:
    """Play on real processes under seeded faults, then audit the record. Exit 1 if anything was lost or stuck."""
    from hw_sim._faults.chaos import run_chaos
    from hw_sim._faults.takeovers import run_with_standby

    run = run_with_standby if standby else run_chaos
    with plain_errors(), exit_if_stuck(), progress_bar("Playing") as progress:
        totals = run(one_of(game, game_names(), "--game"), seed, rounds, chosen_protocol(protocol), progress)
    _report(totals, json)


def simulate(
    seed: Seed = 1, rounds: Rounds = 1000, game: Games = None, protocol: AnyReader = "", json: Json = False
) -> None:
    """As chaos, but in one process on a virtual clock, with crashes before and after commits."""
    from hw_sim._faults.simulate import run_simulation

    with plain_errors(), exit_if_stuck(), progress_bar("Playing") as progress:
        totals = run_simulation(chosen_games(game), seed, rounds, chosen_protocol(protocol), progress)
    _report(totals, json)


def _report(totals: "RunTotals", json: bool) -> None:
    faults = dict(sorted(totals.faults.items()))
    transactions = dict(sorted(totals.transactions.items()))
    if json:
        by_step = dict(sorted(totals.faults_by_step.items()))
        print(dumps(vars(totals) | {"faults": faults, "transactions": transactions, "faults_by_step": by_step}))
    else:
        print(f"{totals.rounds} rounds, {totals.faults.total()} faults")
        for kind, count in faults.items():
            print(f"{count:>8} {kind}")
        print(f"{totals.transactions.total()} transactions")
        for kind, count in transactions.items():
            print(f"{count:>8} {kind}")
        if takeovers := getattr(totals, "takeovers", 0):
            worst = (f"{seconds} s after a {kind}" for kind, seconds in vars(totals)["takeover_seconds"].items())
            print(f"{takeovers} takeovers; at worst", ", ".join(worst))
        print(f"{totals.notes} notes and {totals.tickets} tickets stacked, {totals.printed_tickets} tickets printed")
        print(f"{totals.cents_lost} cents lost, {totals.stuck_rounds} rounds stuck", *totals.findings[:20], sep="\n")
    raise typer.Exit(0 if totals.clean else 1)
