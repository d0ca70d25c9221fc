from table_games import GameSettings, load_game
from terminal_client._views.help import help_sections


def help_rows(game):
    return [row for section in help_sections(game) for row in section.rows]


def test_help_follows_the_tables_own_rules_and_paytables():
    settings = {
        "rules": {"blackjack_pays": "6:5", "side_wagers": ["buster"]},
        "paytables": {"buster": {"cards_8": 300}},
    }
    rows = help_rows(load_game(GameSettings(game="gameace-blackjack", **settings)))
    text = "\n".join(f"{row.title} {row.value} {row.detail}" for row in rows)
    assert all(words in text for words in ("Blackjack pays 6 to 5", "8 or more cards 300 to 1", "passes you by"))
    assert "Lucky Lucky" not in text


def test_help_follows_the_tables_odds_and_has_nothing_of_other_games():
    rows = help_rows(load_game(GameSettings(game="baccarat", paytables={"banker": {"banker_wins": 0.96}})))
    text = "\n".join(f"{row.title} {row.value} {row.detail}" for row in rows)
    for words in ("4% commission", "0.96 to 1", "end on the same total", "cut card", "dragon tail", "on 7, never"):
        assert words in text
    assert "decisions" not in text
    assert "Wins if the first two cards have the same rank." not in text
