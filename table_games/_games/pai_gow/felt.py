"""Pai Gow Poker on a terminal."""

from _livebank.wording import amount, say, sentence
from table_games._engine import (
    DEALER,
    PAID_ON_OWN_HAND,
    PLAYER,
    AwardHelp,
    CardLayout,
    Felt,
    FeltDesign,
    Help,
    Logo,
    Verdict,
    Zone,
    verdict_on,
)
from table_games._engine.path import ShownHand
from table_games._engine.seat import Seat
from table_games._engine.verdicts import LOSE, WIN
from table_games._games.poker.verdicts import PLAYERS_HANDS

from .game import DEALER_LOW, PLAYER_LOW, PaiGowPoker
from .house_way import house_way, set_hand

_COIN = (
    "M-50 0A50 50 0 1 1 50 0A50 50 0 1 1 -50 0ZM-45 0A45 45 0 1 1 45 0A45 45 0 1 1 -45 0Z"
    "M-41 0A41 41 0 1 1 41 0A41 41 0 1 1 -41 0ZM-12 -12H12V12H-12Z"
    "M0 -37Q12 -26 0 -17Q-12 -26 0 -37ZM0 37Q12 26 0 17Q-12 26 0 37ZM-37 0Q-26 12 -17 0Q-26 -12 -37 0Z"
    "M37 0Q26 12 17 0Q26 -12 37 0Z"
)


def design(game: PaiGowPoker) -> FeltDesign:
    """Each hand is a row of seven cards until it is set, and then five on the left and two on the right."""
    return FeltDesign(
        colour="#7c2a55",
        rail="#3c1414",
        logo=Logo(_COIN, large_words=2),
        attract_cards=["9h", "Th", "Jh", "Qh", "Kh", "As", "Ac"],
        layout=CardLayout(
            main_wager="main",
            zones={DEALER: Zone(150, 22, 820, 142, slots=7), PLAYER: Zone(150, 238, 820, 142, slots=7)},
            once_set={
                DEALER: Zone(150, 22, 560, 142, slots=5),
                PLAYER: Zone(150, 238, 560, 142, slots=5),
                DEALER_LOW: Zone(730, 22, 240, 142, slots=2, title=say("Low"), part_of=DEALER),
                PLAYER_LOW: Zone(730, 238, 240, 142, slots=2, title=say("Low"), part_of=PLAYER),
            },
            verdict=_verdict,
            spot_shapes={"fortune": "octagon", "tiger_9": "diamond"},
            logo_box=(24, 34, 128, 110),
        ),
        printed=[
            say("Win both hands"),
            say("No commission"),
            say("Ties go to the dealer"),
            say("A dealer's nine high pushes"),
        ],
        questions={"set": say("Touch the two cards for your low hand")},
        headline=_headline,
        recent_title=PLAYERS_HANDS,
        help=Help(
            aim=say(
                "Split seven cards into a hand of five and a weaker hand of two. Winning only one is a push. The "
                "joker is an ace, or completes a straight or flush."
            ),
            wagers={"fortune": PAID_ON_OWN_HAND, "tiger_9": say("Wins if the dealer's two-card hand is nine high.")},
            awards=_envy_help(game),
        ),
    )


def _headline(felt: Felt) -> str:
    """Seats set the player's cards in their own ways, so it is the dealer's hands that are named."""
    dealer = house_way(tuple(felt.face_up(DEALER)))
    return say("Dealer has {a} and {b}", a=dealer.high.brief, b=dealer.low.brief)


def _verdict(seat: Seat[PaiGowPoker], hand: ShownHand, number: int) -> Verdict | None:
    """Each of the player's two hands is marked by itself, unless the dealer's nine high has pushed them both."""
    result = next((result for result in seat.results if result.wager == "main"), None)
    if not result or hand.place not in (PLAYER, PLAYER_LOW):
        return None
    if result.line != "one_hand_each":
        return verdict_on(seat, "main")
    low_cards = next(shown.cards for shown in seat.hands() if shown.place == PLAYER_LOW)
    players = set_hand(tuple(seat.felt.face_up(PLAYER)), tuple(card for card in low_cards if card))
    low_wins = players.low.value > house_way(tuple(seat.felt.face_up(DEALER))).low.value
    return WIN if low_wins == (hand.place == PLAYER_LOW) else LOSE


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
