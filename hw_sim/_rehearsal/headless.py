"""A rehearsal with no windows: a simulated dealer deals each of a floor's tables briskly."""

import time
from contextlib import suppress
from pathlib import Path

from _livebank.wording import Voice
from hw_sim._demo.dealt_table import DealtTable, NoBets, advance_all
from hw_sim._harness.bank import Bank
from protocol import requests

from .scratch_floor import FloorTable, scratch_floor


class Unplayable(Exception):
    """A table file is well formed, and yet nobody could play at its table."""


def rehearse_headless(data: Path, rounds: int | None) -> None:
    """Print each round and then a summary, after `rounds` at each table or on Ctrl-C.

    Raises `Unplayable` if a table would stay closed or takes no bet, and `SettingsError` for a mistake in a file.
    """
    # A result that waits for the dealer cannot pass before it is printed.
    with scratch_floor(data, confirm_results=True) as floor:
        if closed := [table.why_closed for table in floor.tables if table.why_closed]:
            raise Unplayable("\n".join(closed))
        with floor.running() as bank:
            dealt = []
            for table, rig in zip(floor.tables, bank.rigs, strict=True):
                bank.rig = rig
                bank.command(requests.Open())
                setup = table.config.setup
                dealt.append(
                    DealtTable(bank, rig, setup.name, Voice(currency=setup.currency), brisk=True, rounds=rounds)
                )
            print(f"Rehearsal of {data}, with test money and bots. Ctrl-C stops it.", flush=True)
            with suppress(KeyboardInterrupt):
                _play(bank, floor.tables, dealt)
    print(f"The rehearsal is over, and nothing in {data} was changed.")
    for table, played in zip(floor.tables, dealt, strict=True):
        print(f"  {_summary(table, played)}")


def _play(bank: Bank, tables: list[FloorTable], dealt: list[DealtTable]) -> None:
    try:
        while dealt := advance_all(dealt):
            time.sleep(0.005)
    except NoBets as refusal:
        config = tables[bank.rigs.index(bank.rig)].config
        raise Unplayable(f"{config.path}: {config.setup.name} refuses even the least bet: {refusal}") from None


def _summary(table: FloorTable, played: DealtTable) -> str:
    setup = table.config.setup
    figures = [_counted(played.rounds_played, "round"), f"house {played.signed_money(played.house_cents)}"]
    if played.players.hand_pays:
        figures.append(_counted(played.players.hand_pays, "hand pay"))
    return f"{setup.name}, {setup.spec.title}, {table.config.reader.protocol} reader: {', '.join(figures)}"


def _counted(count: int, thing: str) -> str:
    return f"1 {thing}" if count == 1 else f"{count} {thing}s"
