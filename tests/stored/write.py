"""`python -m tests.stored.write FOLDER` plays two days into a new data folder, to be kept when a format is fixed.

It ends in mid-round, with a hole card face down and a voucher open. Its first rounds are packed.
The money and the keys are for tests only.
"""

import json
import shutil
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from dealer_station._books.packing import next_pack
from dealer_station._storage import END, open_store
from hw_sim import Bank
from protocol import requests
from tests.commands import run
from tests.stored.cage_day import write_cage_day
from tests.stored.stored_types import stored_types

TABLES = (
    {"game": "gameace-blackjack"},
    {"game": "ultimate-texas-holdem"},
    {"game": "baccarat", "reader": {"protocol": "angel-eye"}},
)


def bet(bank, **seats):
    bank.settle()
    for name, dollars in seats.items():
        bank.terminals[int(name[-1])].place_bets({wager: 100 * amount for wager, amount in dollars.items()})
    bank.close_betting()


def decide(bank, seat, action):
    bank.settle()
    bank.terminals[seat].decide(action)
    bank.settle()


def play_baccarat(bank):
    bank.rig = bank.rigs[2]
    bank.terminals.clear()
    bank.start_terminal(2)
    bank.new_shoe()
    bet(bank, seat2={"banker": 20, "banker_pair": 5})
    bank.draw("2s", "7c", "9s", "7h", "Qd")
    bank.settle()


def play(bank):
    bank.command(requests.SignIn(), supervised=True)
    for seat in (1, 2, 3):
        bank.start_terminal(seat, 1000_00)
    bank.new_shoe()
    first = bank.look().status.round
    bet(bank, seat1={"main": 10, "lucky_lucky": 2}, seat2={"main": 25, "buster": 5})
    bank.draw("8h", "5h", "9d")
    bank.command(requests.Correct(first, 2, "8d"), supervised=True)
    bank.draw("Kc")
    decide(bank, 2, "surrender")
    decide(bank, 1, "split")
    bank.draw("3s")
    decide(bank, 1, "double")
    bank.draw("Qd", "Jc")
    decide(bank, 1, "stand")
    bank.draw("9d")
    bank.command(requests.Adjust(first, 2, 1_50, "A goodwill payment"), supervised=True)
    bet(bank, seat3={"main": 5})
    bank.command(requests.Void(first + 1, "A card fell"), supervised=True)
    voucher = bank.command(requests.CashOut(3, 1000_00, "voucher")).answer
    bank.rig = bank.rigs[1]
    bank.terminals.clear()
    bank.start_terminal(2)
    bet(bank, seat2={"trips": 1, "progressive": 1})
    bank.draw("9h", "Kh", "2d", "3c", "Qh", "Jh", "Th", "5s", "7c")
    play_baccarat(bank)
    bank.rig = bank.rigs[0]
    bank.terminals.clear()
    bank.start_terminal(1)
    bet(bank, seat1={"main": 20})
    bank.draw("Ts", "7d", "9s", "Tc")
    return {"voucher": voucher.number, "pin": bank.supervisor.pin, "recalled": first}


if __name__ == "__main__":
    kept = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as data:
        closed_day = write_cage_day(TABLES, Path(data))
        with Bank(*TABLES, data=Path(data)) as bank:
            facts = play(bank)
        run("dealer-station", "backup", kept, "--data", data, check=True)
    with closing(open_store(kept / "station.db")) as store:
        store.put_packs(next_pack(store, store.round("1", facts["recalled"] + 1).opened_seq, END))
    for leftover in (*kept.glob("station.db-*"), kept / "station.json", kept / "last-good.json"):
        leftover.unlink()
    for number, table in enumerate(sorted(kept.glob("table*.toml"))):
        table.write_text(table.read_text().replace(data, f"/dev/livebank-test-{number}"))
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree(kept, copy, dirs_exist_ok=True)
        facts["report"] = json.loads(run("dealer-station", "report", "--json", "--data", copy).stdout)
        closed = run("dealer-station", "report", "--json", "--day", closed_day, "--data", copy)
        facts["closed"] = json.loads(closed.stdout)
    (kept / "types.json").write_text(json.dumps(stored_types(), indent=1) + "\n")
    (kept / "facts.json").write_text(json.dumps(facts, indent=1) + "\n")
