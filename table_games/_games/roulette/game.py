"""Mystery Card Roulette: one card of 38 stands for the spin."""

import re
from collections.abc import Sequence

from _livebank.cards import NUMBER_CARDS, Card, colour_of
from _livebank.errors import Reason, Refused, SettingsError
from _livebank.wording import joined, say
from table_games._engine.events import COMMUNITY, Deal, Dealt
from table_games._engine.felt import Felt
from table_games._engine.game import Demand, Game, Procedure, Rules
from table_games._engine.path import SeatPath, ShownHand
from table_games._engine.spec import GameSpec
from table_games._engine.stake import Bets, Ruling
from table_games._engine.why import Why, because

from .layout import THREE_WAY, name_of, track_distance, wagers
from .words import WORDS

_BY_TRACK_DISTANCE = ("on_the_number", "next_to", "two_away")
_ADVICE = {
    "straight": say("name one number from 0, 00 and 1 to 36, as in straight:17"),
    "split": say("name two numbers that touch, as in split:17-20"),
    "street": say("name the three numbers of a row, as in street:1-2-3"),
    "corner": say("name four numbers that meet at a corner, as in corner:1-2-4-5"),
    "line": say("name the six numbers of two rows that touch, as in line:1-2-3-4-5-6"),
    "column": say("use column:1, column:2 or column:3"),
    "dozen": say("use dozen:1, dozen:2 or dozen:3"),
    THREE_WAY: say("name one number from 0, 00 and 1 to 36, as in three_way:17"),
}


class Roulette(Game[Rules]):
    rules_type = Rules
    words = WORDS
    outcomes_shown = 100  # for the hot and cold numbers

    def __init__(self, spec: GameSpec) -> None:
        super().__init__(spec)
        # A wager whose odds are "off" could never win, so the table does not take it.
        paying = {*self.paytables["layout"], *([THREE_WAY] if self.paytables[THREE_WAY] else [])}
        self.limits = {kind: limit for kind, limit in spec.limits.items() if kind in paying}
        self._rulings: dict[str, dict[Card, Ruling]] = {}

    def check_rules(self) -> None:
        if not self.limits:
            raise SettingsError('every line of paytables is "off", which leaves no wager; give at least one its odds')

    def deck(self) -> Sequence[Card]:
        return NUMBER_CARDS

    def outcome_why(self, felt: Felt) -> Why:
        return Why(felt.face_up(COMMUNITY)[0])

    def wagers(self) -> Sequence[str]:
        return [name for name in wagers() if name.partition(":")[0] in self.limits]

    def wager_name(self, typed: str) -> str:
        text = " ".join(typed.split())
        words = re.split(r"[:0-9]", text, maxsplit=1)[0]
        kind = super().wager_name(words or text)
        detail = text.removeprefix(words).removeprefix(":").strip()
        numbers = re.split(r" ?[-–,/] ?| ", detail) if detail else []
        if set(numbers) <= set(NUMBER_CARDS) and (name := name_of(kind, numbers)) in wagers():
            return name
        advice = _ADVICE.get(kind, say("{wager} takes no numbers", wager=kind))
        raise Refused(Reason.UNKNOWN, say("There is no wager {typed}; {advice}", typed=text[:40], advice=advice))

    def most_won(self, bets: Bets) -> dict[str, int]:
        """Exact, number by number."""
        nets = dict.fromkeys(NUMBER_CARDS, -sum(bets.values()))
        for wager, cents in bets.items():
            for number, ruling in self._wins(wager).items():
                nets[number] += cents + ruling(bets).net_cents
        return nets

    def _wins(self, wager: str) -> dict[Card, Ruling]:
        if wager not in self._rulings:
            paths = {number: self.replay({wager: 1}, [Dealt(COMMUNITY, number)]).path for number in wagers()[wager]}
            self._rulings[wager] = {number: path.rulings[0] for number, path in paths.items()}
        return self._rulings[wager]

    @property
    def path_type(self) -> type["RoulettePath"]:
        return RoulettePath

    def procedure(self, demand: Demand) -> Procedure:
        yield Deal(COMMUNITY, "the mystery card")


class RoulettePath(SeatPath[Roulette]):
    def _reconcile(self) -> None:
        for number in self.felt.face_up(COMMUNITY):
            for wager in self.stakes:
                self._settle_on(number, wager)

    def _settle_on(self, number: Card, wager: str) -> None:
        kind, _, chosen = wager.partition(":")
        missed = because("{a}_is_not_covered", number)
        if number not in wagers()[wager]:
            self._settle(wager, None, missed)
        elif kind == THREE_WAY:
            self._settle_by_table(wager, [_BY_TRACK_DISTANCE[track_distance(number, chosen)]], THREE_WAY, missed)
        else:
            self._settle(wager, self.game.paytables["layout"][kind], because("{a}_{b}", number, colour_of(number)))

    def hands(self, bets: Bets) -> list[ShownHand]:
        drawn = tuple(self.felt.face_up(COMMUNITY))
        name = joined(" ", [drawn[0], say(colour_of(drawn[0]))]) if drawn else ""
        return [ShownHand(COMMUNITY, say("Mystery card"), drawn, name)]
