"""One finished round, as the roads need it. It travels and is stored as a short code, such as `B8np`."""

import re
from dataclasses import dataclass

from table_games._engine.events import PLAYER

from .drawing import BANKER, TIE

_LETTERS = {PLAYER: "P", BANKER: "B", TIE: "T"}
_WINNERS = {letter: winner for winner, letter in _LETTERS.items()}
CODE = re.compile(r"[PBT]\dn?p?b?")


@dataclass(frozen=True)
class Bead:
    """`winner` is `player`, `banker` or `tie`, and `total` is the winning hand's."""

    winner: str
    total: int
    natural: bool = False
    player_pair: bool = False
    banker_pair: bool = False

    def code(self) -> str:
        """The winner's letter and total; then `n` for a natural, and `p` and `b` for each side's pair."""
        flags = {"n": self.natural, "p": self.player_pair, "b": self.banker_pair}
        return _LETTERS[self.winner] + str(self.total) + "".join(letter for letter, on in flags.items() if on)

    @classmethod
    def from_code(cls, code: str) -> "Bead":
        flags = code[2:]
        return cls(_WINNERS[code[0]], int(code[1]), "n" in flags, "p" in flags, "b" in flags)
