from contextlib import suppress
from fractions import Fraction

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from _livebank.settings import convert, read_toml
from table_games import GameSettings, GameSpec, SettingsError, game_names, load_game
from table_games._engine.spec import Limit
from table_games._games.catalogue import build_game


@pytest.fixture
def load(tmp_path):
    def load(text, game="gameace-blackjack"):
        path = tmp_path / "table.toml"
        path.write_text(f'game = "{game}"\n{text}', encoding="utf-8-sig", newline="\r\n")
        return load_game(convert(read_toml(path), GameSettings))

    return load


@pytest.mark.parametrize("name", game_names())
def test_every_preset_loads_and_its_spec_rebuilds_the_same_game(name):
    game = load_game(name)
    again = build_game(msgspec.msgpack.decode(msgspec.msgpack.encode(game.spec), type=GameSpec))
    assert again.spec.fingerprint() == game.spec.fingerprint()
    assert (again.rules, again.limits, again.paytables) == (game.rules, game.limits, game.paytables)


def test_a_table_file_means_the_same_however_it_is_typed(load):
    exact = load('[rules]\ndecks = 6\nsurrender = "none"\npaytable = "MP00000098"\n[limits]\nmain.min = "10.00"')
    loose = load(
        '[Rules]\nDecks = "6"\nSurrender = " None "\npaytable = "mp00000098"\n[LIMITS]\nMain.Min = 10',
        game=" GameAce Blackjack",
    )
    assert loose.spec == exact.spec != load("").spec


def test_an_override_changes_only_what_it_names_and_leaves_the_preset_alone(load):
    before = load_game("gameace-blackjack").spec.fingerprint()
    game = load('limits.main.max = "1,000"\npaytables.lucky_lucky = { any_19 = "off", any_20 = "5:2" }')
    assert game.limits["main"] == Limit(500, 100000)
    pays = game.paytables["lucky_lucky"]
    assert (pays.get("any_19"), pays["any_20"], pays["suited_21"]) == (None, Fraction(5, 2), 8)
    assert load_game("gameace-blackjack").spec.fingerprint() == before != game.spec.fingerprint()


def test_a_side_wager_can_have_a_paytable_of_its_own(load):
    game = load('rules.dealer_hits_soft_17 = true\npaytables.buster = "MP00000099"')
    assert (game.paytables["buster"]["cards_6"], game.paytables["lucky_lucky"]["suited_21"]) == (15, 8)


@pytest.mark.parametrize(
    ("line", "key", "allowed"),
    [
        ("rules.decks = 7", "rules.decks is 7", "GameAce Live Blackjack uses 6 or 8"),
        ("rule.decks = 6", "rule is not a known key", "rules, limits"),
        ("rules.dealer_hit_soft_17 = true", "rules.dealer_hit_soft_17 is not a known key", "dealer_hits_soft_17"),
        ("rules.double_rescue = true", "rules.double_rescue is not a known key", "double_on"),
        ("rules.blackjack_pays = 1.5", "rules.blackjack_pays is 1.5", '"3:2" or "6:5"'),
        ("rules.surrender = false", "rules.surrender is false", '"none", "late" or "early"'),
        ("rules.paytable = 98", "rules.paytable is 98", '"MP00000098", "MP00000099" or "MP00000100"'),
        ('rules.side_wagers = ["block"]', 'rules.side_wagers is "block"', '"buster", "lucky_lucky"'),
        ("limits.mian.min = 5", "limits.mian is not a known key", "main, buster"),
        ("limits.main.minimum = 5", "limits.main.minimum is not a known key", "min, max or step"),
        ('limits.main.min = "5,00"', 'limits.main.min is "5,00"', '"10.00"'),
        ("limits.main.min = 600", "limits.main has min 600.00 and max 500.00", "up to the max"),
        ("limits.main.step = 0", "limits.main.step", "multiples of the step"),
        ("paytables.buster.cards_9 = 5", "paytables.buster.cards_9 is not a known key", "cards_8"),
        ("paytables.buster.cards_3 = -1", "paytables.buster.cards_3 is -1", '"3:2"'),
        ("awards.envy = 5", "awards.envy is not a known key", "this game has none"),
    ],
)
def test_a_wrong_key_or_value_gets_one_line_with_the_key_and_what_is_allowed(load, line, key, allowed):
    with pytest.raises(SettingsError) as error:
        load(line)
    (message,) = str(error.value).splitlines()
    assert message.startswith(key)
    assert allowed in message


def test_an_unknown_game_lists_the_games():
    with pytest.raises(SettingsError) as error:
        load_game("faro")
    assert all(name in str(error.value) for name in game_names())


PLAUSIBLE = ["off", "push", "none", "early", "late", "per-seat", "3:2", "0.01", "1:9999", "MP00000098", "buster"]
SCALARS = st.one_of(
    st.sampled_from(PLAUSIBLE),
    st.booleans(),
    st.integers(-1, 12),
    st.integers(-(2**63), 2**63 - 1),
    st.decimals(),
    st.floats(),
    st.text(max_size=8),
    st.dates() | st.times() | st.datetimes(),
)
VALUES = SCALARS | st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner), max_leaves=3
)


def key_paths(name):
    spec = load_game(name).spec
    leaves = [
        *(("rules", key) for key in (*spec.rules, "paytable")),
        *(("limits", wager, key) for wager in spec.limits for key in ("min", "max", "step")),
        *(("paytables", table, line) for table, lines in spec.paytables.items() for line in lines),
        *(("awards", award) for award in spec.awards),
    ]
    return sorted({("game",), *(leaf[:length] for leaf in leaves for length in (1, 2, 3))})


KEY_PATHS = [(name, path) for name in game_names() for path in key_paths(name)]


@settings(derandomize=True, database=None, deadline=None, max_examples=600)
@given(st.sampled_from(KEY_PATHS), VALUES)
def test_any_toml_value_at_any_key_gives_a_game_or_a_settings_error(where, value):
    name, path = where
    for key in reversed(path):
        value = {key: value}
    with suppress(SettingsError):
        load_game(convert({"game": name} | value, GameSettings))
