"""Writes `release-2b34a14`: two data folders, what that release printed for them, and samples of its messages.

It is run with the code of that release, whose private modules it uses, and never with today's:

    git worktree add ../release 2b34a14
    PYTHONPATH=../release python tests/stored/writer NEW_FOLDER

It is kept to show how the folders came about. Keys and salts are random, so each run gives other bytes, and the
stored folders are never written again. The money, the keys and the PINs are for tests only.
"""

import json
import os
import shlex
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import long_folder
import mixed_folder
import msgspec
import samples

from protocol.replies import Update


def keep(floor, target):
    """Copy a stopped floor's folder without its lock and its free pages."""
    shutil.copytree(floor.folder.path, target, ignore=shutil.ignore_patterns("station.lock", "station.db*"))
    with closing(sqlite3.connect(floor.folder.database)) as database:
        database.execute("VACUUM INTO ?", [str(target / "station.db")])
    with closing(sqlite3.connect(target / "station.db")) as database:
        database.execute("PRAGMA journal_mode=WAL")  # as the station left it


def book_commands(days):
    """The arguments of each command, by the name of the file that keeps what it printed."""
    commands = {"verify.txt": ["verify"], "report-latest.json": ["report", "--json"]}
    for day in days:
        commands[f"report-{day}.txt"] = ["report", "--day", day]
        commands[f"report-{day}.json"] = ["report", "--day", day, "--json"]
        commands[f"report-{day}.csv"] = ["report", "--day", day, "--csv"]
        commands[f"events-{day}.txt"] = ["events", "--day", day]
        commands[f"events-{day}.jsonl"] = ["events", "--day", day, "--json"]
    return commands


def recall_commands(open_round):
    """Three rounds of each game, each round in which something went wrong, and each way of asking."""
    rounds = {(table, number) for table in long_folder.TABLES for number in (2, 5, 20)}
    rounds |= {(1, number) for number in (1, *range(12, 24), open_round - 2, open_round)}
    rounds |= {(2, 12), (3, 12), (3, 13), (10, 23), (10, 24)}
    commands = {
        f"recall-table-{table}-round-{number}.txt": ["recall", "--table", str(table), "--round", str(number)]
        for table, number in sorted(rounds)
    }
    commands["recall-latest.txt"] = ["recall"]
    commands["recall-one-seat.txt"] = ["recall", "--table", "7", "--round", "10", "--seat", "4"]
    commands["recall-latest-of-a-seat.txt"] = ["recall", "--table", "10", "--seat", "3"]
    commands["recall-by-time.txt"] = ["recall", "--at", f"{long_folder.DAYS[0]} 12:03"]
    commands["recall-page.html"] = ["recall", "--round", "16", "--page"]
    return commands


def print_books(kept, commands):
    """Run each command on a copy of the folder, and keep what it prints, or the page that it writes."""
    printed = kept / "printed"
    printed.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        data = shutil.copytree(kept / "data", Path(scratch) / "data")
        for name, arguments in commands.items():
            page = [printed / name] if name.endswith(".html") else []
            command = [sys.executable, "-P", "-m", "dealer_station", *arguments, *page, "--data", data]
            done = subprocess.run(command, env=os.environ | {"COLUMNS": "100"}, stdout=subprocess.PIPE, check=True)
            if not page:
                (printed / name).write_bytes(done.stdout)
    write_json(kept / "commands.json", {name: shlex.join(words) for name, words in commands.items()})


def write_json(path, value):
    path.write_text(json.dumps(value, indent=1) + "\n", encoding="utf-8")


def write_samples(path, messages):
    """A station says `halted` only as it fails, so that one is made here as the server makes it."""
    heartbeat = next(message for message in messages if isinstance(message, Update) and message.heartbeat)
    halted = msgspec.structs.replace(heartbeat, halted="Play has stopped: the record cannot be written.")
    lines = [json.dumps(sample) + "\n" for sample in samples.pick([*messages, halted])]
    path.write_text("".join(lines), encoding="utf-8")


def main(kept):
    with tempfile.TemporaryDirectory() as scratch:
        floor, facts = long_folder.write(Path(scratch) / "long")
        keep(floor, kept / "long" / "data")
        keep(mixed_folder.write(Path(scratch) / "mixed"), kept / "mixed" / "data")
    seat_keys = {seat: msgspec.to_builtins(keys) for seat, keys in floor.seat_keys.items() if seat <= 4}
    write_json(kept / "long" / "facts.json", facts | {"seat_keys": seat_keys})
    write_samples(kept / "wire.jsonl", floor.wire)
    print_books(kept / "long", book_commands(long_folder.DAYS) | recall_commands(facts["open_round"]))
    print_books(kept / "mixed", book_commands(mixed_folder.DAYS))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
