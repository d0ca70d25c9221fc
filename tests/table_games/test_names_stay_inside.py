"""No code outside the games' own folders names a game or a wager. Comments and docstrings may, as examples."""

import ast
import re
from pathlib import Path

from table_games import game_names, load_game
from table_games._games import design_of

ROOT = Path(__file__).parents[2]
FOLDERS = ("_livebank", "protocol", "shoe_reader", "dealer_station", "terminal_client", "hw_sim")
FOLDERS += ("table_games/_engine", "table_games/_par")

# Angel Eye's firmware plays baccarat. These are its driver, its twin, and the code that works the twin.
ANGEL_EYE = ("shoe_reader/_drivers/angel_eye.py", "hw_sim/_devices/", "hw_sim/_rehearsal/", "hw_sim/_faults/shift")
OF_BACCARAT = {"baccarat", *load_game("baccarat").limits}

# Words that are also a wager's name, or a game's, and where they mean something else.
OTHER_MEANINGS = {
    "line": ("shoe_reader/", "hw_sim/", "table_games/_par/pages.py"),  # a reader's protocol; a paytable's line
    "red": ("_livebank/", "dealer_station/_console/forms/choices.py"),  # a card's colour
    "black": ("_livebank/", "terminal_client/qml/", "dealer_station/_console/forms/choices.py"),
    "straight": ("table_games/_engine/words.py",),  # a hand at poker
    "player": ("table_games/_engine/events.py",),  # a place on the felt
    "main": ("hw_sim/_rehearsal/shoe_panel.py",),  # a button's style
    "roulette": ("_livebank/cards.py",),  # the advice on how to write a card
}

GAMES = [load_game(name) for name in game_names()]
WAGERS = {name for game in GAMES for name in (*game.spec.limits, *game.paytables, *game.fixed_awards)}
WAGERS |= {name for game in GAMES for name in getattr(design_of(game).layout, "later_spots", ())} | {"insurance"}
WORDS_FOR_GAMES = "|".join(["blackjack", "baccarat", "roulette", "poker", "hold.?em", "pai.?gow", *game_names()])
ANY_GAME = re.compile("|".join([WORDS_FOR_GAMES, *(re.escape(game.spec.title) for game in GAMES)]), re.IGNORECASE)


def names_in(source, suffix=".py"):
    """Games that are named anywhere in the code, and wagers that are a whole string."""
    if not ANY_GAME.search(source) and not WAGERS.intersection(re.findall(r"""["'](\w+)(?=["'])""", source)):
        return set()  # parsing every file would take seconds
    if suffix == ".qml":
        code = re.sub(r"//.*", "", source)
        strings = re.findall(r'"(.*?)"', code)
    else:
        tree = ast.parse(source)
        for node in ast.walk(tree):
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                node.value.value = ""
        code = ast.unparse(tree)
        strings = [n.value for n in ast.walk(tree) if isinstance(n, ast.Constant) and isinstance(n.value, str)]
    return {name.lower() for name in ANY_GAME.findall(code)} | WAGERS.intersection(strings)


def is_excused(file, name):
    return (name in OF_BACCARAT and file.startswith(ANGEL_EYE)) or file.startswith(OTHER_MEANINGS.get(name, ()))


def test_no_code_outside_the_families_names_a_game_or_a_wager():
    paths = [path for folder in FOLDERS for path in (ROOT / folder).rglob("*") if path.suffix in (".py", ".qml")]
    found = [
        (path.relative_to(ROOT).as_posix(), name)
        for path in paths
        for name in names_in(path.read_text(encoding="utf-8"), path.suffix)
    ]
    assert ("shoe_reader/_drivers/angel_eye.py", "banker") in found
    assert [(file, name) for file, name in found if not is_excused(file, name)] == []


def test_the_search_finds_names_in_code_and_not_in_comments():
    assert names_in('"""Poker."""\nif is_blackjack and wager == "buster": pass  # roulette') == {"blackjack", "buster"}
    assert names_in('visible: game === "casino-war" || wager === "tie" // poker', ".qml") == {"casino-war", "tie"}
