"""Pai Gow Poker on a terminal."""

from _livebank.wording import amount, say, sentence
from table_games._engine import DEALER, PAID_ON_OWN_HAND, PLAYER, AwardHelp, CardLayout, FeltDesign, Help, Zone

from .game import DEALER_LOW, PLAYER_LOW, PaiGowPoker


def design(game: PaiGowPoker) -> FeltDesign:
    """Each hand is a row of seven cards until it is set, and then five on the left and two on the right."""
    return FeltDesign(
        colour="#7c2a55",
        layout=CardLayout(
            main_wager="main",
            zones={
                DEALER: Zone(225, 42, 700, card_height=126, slots=7),
                PLAYER: Zone(225, 224, 700, card_height=126, slots=7),
            },
            once_set={
                DEALER: Zone(215, 42, 490, card_height=126, slots=5),
                PLAYER: Zone(215, 224, 490, card_height=126, slots=5),
                DEALER_LOW: Zone(730, 42, 205, card_height=126, slots=2, title=say("Low"), part_of=DEALER),
                PLAYER_LOW: Zone(730, 224, 205, card_height=126, slots=2, title=say("Low"), part_of=PLAYER),
            },
            printed_width=180,
        ),
        printed=[
            say("Win both hands"),
            say("No commission"),
            say("Ties go to the dealer"),
            say("A dealer's nine high pushes"),
        ],
        questions={"set": say("Touch the two cards for your low hand")},
        help=Help(
            aim=say(
                "Split seven cards into a hand of five and a weaker hand of two. Winning only one is a push. The "
                "joker is an ace, or completes a straight or flush."
            ),
            wagers={"fortune": PAID_ON_OWN_HAND, "tiger_9": say("Wins if the dealer's two-card hand is nine high.")},
            awards=_envy_help(game),
        ),
    )


def _envy_help(game: PaiGowPoker) -> list[AwardHelp]:
    awards = dict(game.spec.awards)
    if "envy_from" not in awards:
        return []
    least = amount(awards.pop("envy_from"))
    text = say("Added once, if you and another seat each have {amount} or more on Fortune.", amount=least)
    amounts = [
        (sentence(game.words.line_text(name.removeprefix("envy_"))), amount(cents)) for name, cents in awards.items()
    ]
    return [AwardHelp(game.words.title_of("envy"), text, amounts)]
