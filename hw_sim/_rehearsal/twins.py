"""Twins that only a rehearsal needs: a scanner with a floor's own codes, and a baccarat shoe that can go wrong."""

from pathlib import Path
from typing import Literal

from _livebank.settings import known_keys, read_toml
from hw_sim._devices.baccarat_twin import BaccaratTwin
from hw_sim._devices.shoes import SimulatedShoe
from hw_sim._devices.twins import LineTwin, card_byte
from shoe_reader._line import load_codes, tidy
from table_games import Card

Mistake = Literal["no_faces", "no_result", "wrong_winner"]


class CodedLineTwin(LineTwin):
    """A scanner that sends the codes of the map at `path`, spelt as they are there. Raises `SettingsError`."""

    def __init__(self, path: Path) -> None:
        self._cards = load_codes(path)
        spelt = known_keys(read_toml(path), ["codes"], "")["codes"]
        self.codes: dict[Card, str] = {}
        for code in spelt:
            self.codes.setdefault(self._cards[tidy(code)], code.strip() if code.isprintable() else tidy(code))

    def card(self, card: Card) -> bytes:
        return f"{self.codes[card]}\r\n".encode()

    def unread(self) -> bytes:
        code = "NOREAD"
        while tidy(code) in self._cards:
            code += "?"
        return f"{code}\r\n".encode()


class FallibleBaccaratTwin(BaccaratTwin):
    """It makes its `mistake` in each result, and gives away the face of `exposed` if that card is overdrawn."""

    mistake: Mistake | None = None
    exposed: Card | None = None

    @property
    def overdrawn(self) -> Card | None:
        return self._overdrawn

    @property
    def kept(self) -> Card | None:
        return self._kept

    def finish(self, *, keep_overdrawn: bool = False) -> bytes:
        self.misjudges_next_round = self.mistake == "wrong_winner"
        return super().finish(keep_overdrawn=keep_overdrawn)

    def frame(self, kind: str, *payload: int) -> bytes:
        if (kind, self.mistake) in (("I", "no_faces"), ("G", "no_result")):
            return b""
        if kind == "d" and self.exposed:
            return super().frame(kind, payload[0], card_byte(self.exposed))
        return super().frame(kind, *payload)


def fit_twin(reader: SimulatedShoe, codes: Path | None) -> None:
    """Give a reader that has sent nothing yet the twin for its code map, or for its game."""
    if codes:
        reader.twin = CodedLineTwin(codes)
    elif reader.plays_the_game:
        reader.twin = FallibleBaccaratTwin()
