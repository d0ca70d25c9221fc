"""The blackjack games on a terminal."""

from collections.abc import Iterator

from _livebank.money import parse_odds, show_odds
from _livebank.wording import amount, joined, say
from table_games._engine import (
    COMMUNITY,
    DEALER,
    PLAYER,
    SHARED_CARDS,
    AwardHelp,
    CardLayout,
    FeltDesign,
    Help,
    HelpTopic,
    PaytableDisplay,
    SpotShape,
    Verdict,
    Zone,
    verdict_on,
)
from table_games._engine.path import ShownHand
from table_games._engine.seat import Seat

from .game import Blackjack
from .looks import look_of
from .rules import BlackjackRules
from .totals import is_natural, total

_SPOT_SHAPES: dict[str, SpotShape] = {
    "buster": "rosette",
    "lucky_lucky": "diamond",
    "straight_2_flush": "hexagon",
    "upcard_luck": "shield",
    "block": "hexagon",
    "roof": "shield",
    "lucky_stiff": "rosette",
    "match_up": "diamond",
    "match_down": "octagon",
}

_ON_THE_DEAL = say("Paid on your first two cards and the dealer's up card.")
_WAGER_HELP = {
    "lucky_lucky": _ON_THE_DEAL,
    "straight_2_flush": _ON_THE_DEAL,
    "upcard_luck": say("Paid on your first two cards, if the dealer shows 2 to 7. At most your main bet."),
    "buster": say("Wins if the dealer busts."),
    "block": say("Wins with a card that is higher than the dealer's up card, and of its suit."),
    "roof": say("Wins if the dealer busts. You can raise it up to five times once you have seen the deal."),
    "lucky_stiff": say("A hard 12 to 16 wins if your main hand wins. 6-6, 7-7, 8-8 and blackjack win at once."),
    "match_up": say("Wins if your first two cards match the rank of the dealer's up card."),
    "match_down": say("Wins if your first two cards match the rank of the dealer's second card."),
}


def design(game: Blackjack) -> FeltDesign:
    """The community cards lie beside the dealer's, and the player's hands have the felt's whole width."""
    passing = say("Each new card goes to everyone who asked for one. If you did not, it passes you by.")
    look = look_of(game.spec.name)
    return FeltDesign(
        colour=look.colour,
        rail=look.rail,
        logo=look.logo,
        attract_cards=["As", "Jh"],
        layout=CardLayout(
            main_wager="main",
            zones={
                DEALER: Zone(372, 19, 240),
                PLAYER: Zone(22, 235, 940),
                COMMUNITY: Zone(624, 19, 352, rows=2),
            },
            shared_row=(DEALER, COMMUNITY),
            verdict=_verdict,
            later_spots=["roof_raise"] if "roof" in game.limits else [],
            logo_box=(26, 24, 240, 122),
            rare_spot="insurance",
            spot_shapes=_SPOT_SHAPES,
        ),
        printed=list(_printed_rules(game.rules)),
        questions={
            "insurance": say("The dealer shows an ace. Insurance?"),
            "roof": say("Raise the Roof: raise or check?"),
        },
        after_peek=say("No dealer blackjack."),
        paytables=PaytableDisplay(shared=["bonus_21", "roof"]),
        help=Help(
            aim=say("Get closer to 21 than the dealer, without going over. An ace is 1 or 11, and a face card is 10."),
            opening=[HelpTopic(say("Community cards"), [joined(" ", [SHARED_CARDS, passing])])],
            rules=list(_other_rules(game.rules)),
            wagers=_WAGER_HELP,
            awards=_super_sevens_help(game),
        ),
    )


def _verdict(seat: Seat[Blackjack], hand: ShownHand, number: int) -> Verdict | None:
    """A hand's ribbon. The dealer's is always plain, since the dealer's blackjack is no prize for the player."""
    if hand.place == COMMUNITY:
        return None
    cards = [card for card in hand.cards if card]
    players = hand.place == PLAYER
    settled = verdict_on(seat, "main", hand=number) if players else None
    if total(cards) > 21:
        return Verdict(say("BUST"), "loss" if players else "plain")
    if is_natural(cards) and not number and (not settled or settled.look == "win"):
        return Verdict(say("BLACKJACK"), "prize" if players else "plain")
    return settled


def _printed_rules(rules: BlackjackRules) -> Iterator[str]:
    yield say("Blackjack pays {odds}", odds=show_odds(parse_odds(rules.blackjack_pays)))
    yield say("Dealer hits soft 17") if rules.dealer_hits_soft_17 else say("Dealer stands on soft 17")
    yield say("Insurance pays 2 to 1")
    if rules.player_21_wins:
        yield say("Your 21 always wins")
    if rules.charlie_cards:
        yield say("Win with {n} cards and no bust", n=rules.charlie_cards)
    if not rules.hole_card:
        yield say("No hole card")


def _other_rules(rules: BlackjackRules) -> Iterator[str]:
    if rules.double_on != "any":
        yield say("Double on hard {totals} only", totals=rules.double_on)
    yield say("Double on any number of cards") if rules.double_on_any_cards else say("Double on two cards only")
    if not rules.double_after_split:
        yield say("No double after a split")
    if rules.double_rescue:
        yield say("A double can be rescued, for the loss of the first stake")
    if rules.split_aces or rules.split_others:
        yield say("Split to {n} hands", n=rules.max_hands)
        if not rules.split_others:
            yield say("Only aces can be split")
        if not rules.split_aces:
            yield say("Aces cannot be split")
        elif not rules.play_split_aces:
            yield say("Split aces get one card each")
    if rules.surrender != "none":
        yield say("Surrender on the first two cards, for half of the stake")
    if rules.surrender == "early":
        yield say("No surrender against an ace")
    if rules.dealer_hand == "per-seat":
        yield say("The dealer draws from the first community card that you did not take")
    if rules.autoplay == "hit-low":
        yield say("Autoplay hits up to hard 11 and soft 16")
    else:
        yield say("Autoplay always stands")


def _super_sevens_help(game: Blackjack) -> list[AwardHelp]:
    awards = game.spec.awards
    if "super_sevens" not in awards:
        return []
    text = say(
        "Suited 7-7-7 against a 7 adds {low}, or {high} on a bet from {bet}. Every other seat gets {envy}.",
        low=amount(awards["super_sevens"]),
        high=amount(awards["super_sevens_high"]),
        bet=amount(awards["super_sevens_high_from"]),
        envy=amount(awards["super_sevens_envy"]),
    )
    return [AwardHelp(game.words.title_of("super_sevens"), text)]
