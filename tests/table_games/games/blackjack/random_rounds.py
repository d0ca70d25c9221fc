"""Seeded rule sets, shoes and seats, stacked so that rare hands are common."""

from dataclasses import dataclass
from random import Random

from table_games import Asked, Refused
from table_games._engine.round import Round
from tests.table_games.games.blackjack import reference
from tests.table_games.playing import game

_EITHER = (True, False)
_RULE_VALUES = {
    "hole_card": _EITHER,
    "dealer_hits_soft_17": _EITHER,
    "blackjack_pays": ("3:2", "6:5"),
    "double_on": ("any", "9-11", "10-11"),
    "double_for_less": _EITHER,
    "double_after_split": _EITHER,
    "split_aces": _EITHER,
    "split_others": _EITHER,
    "max_hands": (2, 3, 4),
    "play_split_aces": _EITHER,
    "charlie_cards": (0, 3, 4, 5, 6, 7),
    "autoplay": ("hit-low", "stand"),
    "dealer_hand": ("shared", "per-seat"),
}
_OWN_RULE_VALUES = {
    "gameace-blackjack": {"paytable": reference.PAYTABLES},
    "spanish-21": dict.fromkeys(reference.SPANISH, _EITHER),
}
_STACKS = (*[reference.RANKS] * 4, "AJK", "AAAK5", "7777K", "678", "4567", "A223", "A2", "888Q3", "TJQK6A", "A56K")
_ACTIONS = {
    "hit": 10,
    "stand": 4,
    "split": 10,
    "double": 3,
    "double:5.00": 1,
    "double:2.51": 1,
    "double:10.00": 1,
    "double:0.00": 0.2,
    "surrender": 1,
    "rescue": 2,
    "insure": 2,
    "insure:1.25": 1,
    "insure:5.00": 1,
    "even-money": 3,
    "decline": 1,
    "raise:1": 1,
    "raise:3": 1,
    "raise:5": 1,
    "raise:6": 0.2,
    "check": 1,
    "auto": 2,
}


@dataclass
class Case:
    name: str
    rules: dict
    game: object
    cards: list
    entries: list  # credit, bets and actions for each seat


def cases(seed, count, rounds_a_rule_set=10):
    rng = Random(seed)
    for number in range(count):
        if number % rounds_a_rule_set == 0:
            name = rng.choice(list(reference.RULES))
            rules = _rules(rng, name)
            table = game(name, **rules)
        ranks, suits = rng.choice(_STACKS), rng.choice(("cdhs", "cdhs", "hs", "s", "d"))
        ranks = ranks.replace("T", "") if name == "spanish-21" else ranks
        cards = rng.choices([rank + suit for rank in ranks for suit in suits], k=120)
        yield Case(name, rules, table, cards, [_entry(rng, name) for _ in range(rng.randint(1, 4))])


def _rules(rng, name):
    changed = rng.choice((0, 0.3, 1))
    values = _RULE_VALUES | _OWN_RULE_VALUES.get(name, {})
    rules = {key: rng.choice(options) for key, options in values.items() if rng.random() < changed}
    if "hole_card" in rules:
        rules["surrender"] = rng.choice(("none", "late" if rules["hole_card"] else "early"))
    return rules


def _entry(rng, name):
    def stake(usual):
        if rng.random() < 0.02:
            return rng.choice((-500, 0, 99, 499, 501, 10001, 50001))
        return rng.choice((500, 1000, 2500) if name == "lucky-stiff-blackjack" else usual)

    bets = {"main": stake((500, 501, 1000, 1003, 2499, 2500, 50000))} if rng.random() < 0.98 else {}
    bets |= {wager: stake((100, 102, 333, 500)) for wager in reference.SIDE_WAGERS[name] if rng.random() < 0.4}
    credit = max(0, sum(bets.values()) + rng.choice((-1, 0, 250, 500, 1000, 2500, *[10**7] * 10)))
    return credit, bets, rng.choices(list(_ACTIONS), list(_ACTIONS.values()), k=60)


class Played:
    """A case as the product plays it. Iterating gives the round after each card, answer and closed prompt."""

    def __init__(self, case):
        self.case = case
        self.refused = [0] * len(case.entries)
        self.scripts = [iter(actions) for _, _, actions in case.entries]
        self.credits, bets = {}, {}
        for number, (credit, typed, _) in enumerate(case.entries):
            try:
                if accepted := case.game.check_bets(typed, credit):
                    bets[number], self.credits[number] = accepted, credit - case.game.cost(accepted)
            except Refused:
                self.refused[number] += 1
        self.round = Round(case.game, bets) if bets else None

    def __iter__(self):
        round_, shoe = self.round, iter(self.case.cards)
        while round_ and round_.step:
            if isinstance(round_.step, Asked):
                for number in sorted(round_.deciding):
                    self._answer(number)
                    yield round_
                round_.close_prompt()
            else:
                round_.deal(next(shoe), b"salt")
            yield round_

    def _answer(self, number):
        for action in self.scripts[number]:
            if action == "auto":
                return
            try:
                self.credits[number] -= self.round.decide(number, action, self.credits[number])
                return
            except Refused:
                self.refused[number] += 1
