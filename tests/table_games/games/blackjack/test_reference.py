"""The second implementation is worth comparing with only if it plays the worked scenarios correctly."""

import tomllib

import pytest

from tests.commands import SCENARIOS
from tests.table_games.games.blackjack import reference

FILES = {
    path.name: scenario
    for path in sorted(SCENARIOS.glob("*.toml"))
    if (scenario := tomllib.loads(path.read_text(encoding="utf-8")))["game"] in reference.RULES
}


@pytest.mark.parametrize("name", FILES)
def test_the_reference_plays_the_worked_scenarios(name):
    scenario = FILES[name]
    balances = {}
    for round_ in scenario["round"]:
        entries = [
            (
                balances.setdefault(number, reference.cents(scenario.get("buy_in", "100000.00"))),
                {wager: reference.cents(stake) for wager, stake in seat["bets"].items()},
                seat.get("play", []),
            )
            for number, seat in round_["seat"].items()
        ]
        used, seats = reference.play_round(
            scenario["game"], scenario.get("rules", {}), round_["cards"].split(), entries
        )
        assert used == round_["cards_used"]
        for (number, expected), seat in zip(round_["seat"].items(), seats, strict=True):
            assert (seat.net, seat.refused) == (reference.cents(expected["net"]), expected.get("refused", 0))
            assert not list(seat.script)
            balances[number] += seat.net
