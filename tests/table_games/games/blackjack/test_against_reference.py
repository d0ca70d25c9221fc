"""The engine against a second implementation. LIVEBANK_ROUNDS=300000 makes it a long run."""

import os

import pytest

from tests.table_games.games.blackjack import reference
from tests.table_games.games.blackjack.random_rounds import Played, cases

SEEDS = range(4)
ROUNDS = int(os.environ.get("LIVEBANK_ROUNDS", "4000"))


@pytest.mark.parametrize("seed", SEEDS)
def test_cards_used_nets_refusals_and_prompts_agree_with_the_reference(seed):
    for case in cases(seed, ROUNDS // len(SEEDS)):
        played = Played(case)
        for _ in played:
            assert min(played.credits.values()) >= 0
        seats = played.round.seats if played.round else {}
        got = [
            (seats[number].net_cents if number in seats else 0, played.refused[number], len(list(script)))
            for number, script in enumerate(played.scripts)
        ]
        used, expected = reference.play_round(case.name, case.rules, case.cards, case.entries)
        assert got == [(seat.net, seat.refused, len(list(seat.script))) for seat in expected], case
        assert (len(played.round.drawn) if played.round else 0) == used, case
