"""Every English phrase that a terminal can show. `python -m tests.terminal_client.phrases` lists the untranslated."""

import ast
from pathlib import Path
from random import Random
from xml.etree import ElementTree

from _livebank.wording import Voice, say
from table_games import Asked, game_names, load_game
from table_games._engine.felt import Felt
from table_games._engine.round import Round
from table_games._engine.words import rank_name
from table_games._games import action_title, design_of, explain, line_text, title_of, why_text
from table_games._games.registry import ALL_WORDS
from terminal_client._qt.translation import CONTEXT, FOLDER
from terminal_client._views.help import help_sections

ROOT = Path(__file__).parents[2]
RARE_LINES = ("both_blackjack", "even_money", "suited_777_against_a_7", "another_seat_has_Super_Sevens", "charlie")
RARE_LINES += ("equal_hands", "double_rescued", "stiff_hand", "a_tie", "war_lost", "green", "21_wins")


def in_the_source():
    for package in ("_livebank", "table_games", "protocol", "dealer_station", "terminal_client"):
        for path in (ROOT / package).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                is_say = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "say"
                if is_say and isinstance(node.args[0], ast.Constant):
                    yield node.args[0].value


def texts_of(game, random):
    """The help, and whatever a seat is shown in many random rounds."""
    for row in (row for section in help_sections(game) for row in section.rows):
        yield from (row.title, row.value, row.detail)
    yield from map(title_of, (*game.wagers(), *getattr(design_of(game).layout, "later_spots", ())))
    for _ in range(150):
        wagers = game.wagers() if len(game.wagers()) < 10 else random.sample(game.wagers(), 9)
        round_ = Round(game, {1: dict.fromkeys(wagers, 5_00)})
        cards = list(game.deck()) * game.rules.decks
        random.shuffle(cards)
        while round_.step:
            if isinstance(round_.step, Asked):
                offers = round_.seats[1].offers(10**6)
                yield from (action_title(offer.action) for offer in offers)
                yield from (offer.why_not for offer in offers)
                round_.decide(
                    1, random.choice([o.action for o in offers if not (o.why_not or o.amounts or o.picks)]), 10**6
                )
                round_.close_prompt()
            else:
                round_.deal(cards.pop(), b"")
        for hand in (*round_.seats[1].hands(), *game.seat({}, Felt()).hands()):
            yield from (hand.title, hand.name)
        yield why_text(game.outcome_why(round_.felt))
        for result in round_.seats[1].results:
            yield from (title_of(result.wager), explain(result))


def phrases():
    games = [load_game(name) for name in game_names()]
    texts = [text for game in games for text in texts_of(game, Random(game.spec.name))]
    texts += map(line_text, (*ALL_WORDS.lines, *RARE_LINES))
    texts += [action_title("even-money"), title_of("ante_bonus"), *(say(rank_name(rank)) for rank in range(2, 15))]
    asked_for = set()
    collector = Voice(translate=lambda english: asked_for.add(english) or english)
    for text in texts:
        collector.render(text)
    titles = {game.spec.title for game in games}  # which stay in English, unless a game's own context has one
    return asked_for - titles - {""} | set(in_the_source())


def translations(language, context=CONTEXT):
    messages = ElementTree.parse(FOLDER / f"{language}.ts").iterfind(f"context[name='{context}']/message")
    return {message.findtext("source"): message.findtext("translation") for message in messages}


if __name__ == "__main__":
    for language in ("es", "zh"):
        print(language, sorted(phrases() - set(translations(language))))
