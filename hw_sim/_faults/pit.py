"""A fault run's staff away from the cards: dealers who sign in and relieve each other, and a supervisor's changes."""

from collections.abc import Sequence
from random import Random
from typing import Any

from protocol import requests
from table_games import Game, GameSpec, load_game

from .testbed import Testbed

_PIN = "0000"
_DEALERS = ("Ada", "Ben", "Cho")  # one more than there are tables, so that one is always on a break
_MOST_IN_LEASTS = (2, 5, 20)  # a changed limit's most, as a multiple of its least


class Pit:
    """Signs dealers in and changes tables. `sign_ins` has each sign-in's table and dealer, by the request's id."""

    def __init__(self, testbed: Testbed, random: Random) -> None:
        self._testbed = testbed
        self._random = random
        self._on_break = list(_DEALERS)
        self._hired: set[str] = set()
        self._dealing: dict[str, str] = {}  # by table
        self.sign_ins: dict[str, tuple[str, str]] = {}

    def relieve(self, table: str) -> None:
        """Sign the next dealer in, in place of any who is there."""
        name = self._on_break.pop(0)
        if name not in self._hired:
            self._testbed.command(requests.AddStaff(name, "dealer", _PIN))
            self._hired.add(name)
        reply = self._testbed.approved(requests.SignIn(), requests.Approval(name, _PIN), table)
        self.sign_ins[reply.id] = (table, name)
        if table in self._dealing:
            self._on_break.append(self._dealing[table])
        self._dealing[table] = name

    def change_table(self, table: str, game: Game[Any], others: Sequence[str]) -> requests.ChangeTable:
        """Change a table's first limit, and half the time its game too, to one of `others`. Raises `Refused`."""
        name = self._random.choice(others) if others and self._random.random() < 0.5 else game.spec.name
        wager, limit = next(iter(load_game(name).spec.limits.items()))
        most_cents = min(limit.max_cents, limit.min_cents * self._random.choice(_MOST_IN_LEASTS))
        change = requests.ChangeTable(name, {wager: (limit.min_cents, most_cents)})
        self._testbed.command(change, supervised=True, table=table)
        return change


def is_as_changed(spec: GameSpec, change: requests.ChangeTable) -> bool:
    """Whether a table has the game and the limits that a supervisor asked for."""
    limits = {wager: (limit.min_cents, limit.max_cents) for wager, limit in spec.limits.items()}
    return spec.name == change.game and change.limits.items() <= limits.items()
