"""How to play at this table. Every figure comes from its live rules, limits and paytables."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from _livebank.money import show_money
from _livebank.wording import say, sentence
from table_games import Game
from table_games._games import line_text, title_of

from . import Item, baccarat_words, chips, panel
from .felts import felt_of

_AIMS = {
    "baccarat": baccarat_words.AIM,
    "blackjack": say("Get closer to 21 than the dealer, without going over. An ace is 1 or 11, and a face card is 10."),
    "war": say("You and the dealer get one card each. Going to war costs a second stake, and each gets a new card."),
    "three-card": say(
        "Beat the dealer's three cards. Fold, or match your ante to play. If the dealer has less than queen high, "
        "the ante wins and the play bet comes back."
    ),
    "holdem": say(
        "Make the best five cards from your two and the five community cards. The ante brings an equal blind. If "
        "the dealer has less than a pair, the ante comes back."
    ),
    "reef": say(
        "Your three cards and two common cards make a poker hand. You can raise by your ante before each common "
        "card is turned."
    ),
    "pai-gow": say(
        "Split seven cards into a hand of five and a weaker hand of two. Winning only one is a push. The joker is "
        "an ace, or completes a straight or flush."
    ),
    "roulette": say(
        "One card is drawn from 0, 00 and 1 to 36. Touch a number, an edge or a corner to bet on the numbers there."
    ),
}
_ON_THE_DEAL = say("Paid on your first two cards and the dealer's up card.")
_WAGERS = {
    **dict.fromkeys(("lucky_lucky", "straight_2_flush"), _ON_THE_DEAL),
    "upcard_luck": say("Paid on your first two cards, if the dealer shows 2 to 7. At most your main bet."),
    "buster": say("Wins if the dealer busts."),
    "block": say("Wins with a card that is higher than the dealer's up card, and of its suit."),
    "roof": say("Wins if the dealer busts. You can raise it up to five times once you have seen the deal."),
    "lucky_stiff": say("A hard 12 to 16 wins if your main hand wins. 6-6, 7-7, 8-8 and blackjack win at once."),
    "match_up": say("Wins if your first two cards match the rank of the dealer's up card."),
    "match_down": say("Wins if your first two cards match the rank of the dealer's second card."),
    "tie": say("Wins if the first two cards have the same rank."),
    **dict.fromkeys(("pair_plus", "trips", "fortune"), say("Paid on your own hand, whatever the dealer has.")),
    "six_card_bonus": say("Paid on the best five of your cards and the dealer's."),
    "progressive": say("Paid on your two cards and the flop. Seats share the meter, and the stake is not returned."),
    "tiger_9": say("Wins if the dealer's two-card hand is nine high."),
}

# Some games have a wager of the same name as another's, or more to explain before and after their wagers.
_OWN_WAGERS = {"baccarat": baccarat_words.WAGERS}
_OPENING_TOPICS = {"baccarat": baccarat_words.HOW_IT_IS_DEALT}
_CLOSING_TOPICS = {"baccarat": baccarat_words.SHOE_AND_ROADS}


def help_rows(game: Game[Any]) -> list[Item]:
    blackjack, tables = game.spec.engine == "blackjack", panel.paytables(game)
    rows = [panel.row("", game.spec.title, detail=say(_AIMS[game.spec.engine]))]
    rows += _topics(_OPENING_TOPICS.get(game.spec.engine, {})) or [_community_cards(blackjack)]
    rules = [*felt_of(game).printed(game), *(_blackjack_rules(game.rules) if blackjack else ())]
    rules += [say("Decks: {n}", n=game.rules.decks), say("Wins are rounded down to the cent.")]
    rows.append(panel.row("", say("Rules of this table"), detail="\n".join(rules)))
    texts = _OWN_WAGERS.get(game.spec.engine, _WAGERS)
    for wager, limit in game.limits.items():
        limits = chips.span(limit)
        rows.append(panel.row("", title_of(wager), limits, say(texts[wager]) if wager in texts else "", "heading"))
        rows += panel.line_rows(wager, tables.pop(wager, {}))
    for name, lines in tables.items():
        rows += [panel.row("", panel.pays_title(name), tone="heading"), *panel.line_rows(name, lines)]
    return [*rows, *_awards(game), *_topics(_CLOSING_TOPICS.get(game.spec.engine, {}))]


def _topics(topics: Mapping[str, Sequence[str]]) -> list[Item]:
    return [panel.row("", say(title), detail="\n".join(map(say, lines))) for title, lines in topics.items()]


def _community_cards(blackjack: bool) -> Item:
    shared = say("Everyone has the same cards, and their own bets and decisions.")
    if blackjack:
        shared += " " + say("Each new card goes to everyone who asked for one. If you did not, it passes you by.")
    return panel.row("", say("Community cards"), detail=shared)


def _blackjack_rules(rules: Any) -> Iterator[str]:
    if rules.double_on != "any":
        yield say("Double on hard {totals} only", totals=rules.double_on)
    yield say("Double on any number of cards") if rules.double_on_any_cards else say("Double on two cards only")
    yield from [say("No double after a split")] * (not rules.double_after_split)
    yield from [say("A double can be rescued, for the loss of the first stake")] * rules.double_rescue
    if rules.split_aces or rules.split_others:
        yield say("Split to {n} hands", n=rules.max_hands)
        yield from [say("Only aces can be split")] * (not rules.split_others)
        yield from [say("Aces cannot be split")] * (not rules.split_aces)
        yield from [say("Split aces get one card each")] * (rules.split_aces and not rules.play_split_aces)
    if rules.surrender != "none":
        yield say("Surrender on the first two cards, for half of the stake")
        yield from [say("No surrender against an ace")] * (rules.surrender == "early")
    if rules.dealer_hand == "per-seat":
        yield say("The dealer draws from the first community card that you did not take")
    low = rules.autoplay == "hit-low"
    yield say("Autoplay hits up to hard 11 and soft 16") if low else say("Autoplay always stands")


def _awards(game: Game[Any]) -> Iterator[Item]:
    awards = {name: show_money(cents) for name, cents in game.spec.awards.items()}
    if "super_sevens" in awards:
        text = "Suited 7-7-7 against a 7 adds {low}, or {high} on a bet from {bet}. Every other seat gets {envy}."
        low, high, bet, envy = (awards[f"super_sevens{end}"] for end in ("", "_high", "_high_from", "_envy"))
        yield panel.row("", title_of("super_sevens"), "", say(text, low=low, high=high, bet=bet, envy=envy), "heading")
    if least := awards.pop("envy_from", None):
        text = say("Added once, if you and another seat each have {amount} or more on Fortune.", amount=least)
        yield panel.row("", title_of("envy"), "", text, "heading")
        yield from (
            panel.row("", sentence(line_text(name.removeprefix("envy_"))), pays) for name, pays in awards.items()
        )
