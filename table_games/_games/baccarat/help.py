"""Baccarat's "How to play" page."""

from _livebank.wording import say
from table_games._engine import PLAYER, Help, HelpTopic

from .drawing import BANKER, TIE

_DEAL = [
    say("Each hand gets two cards, and fixed rules decide any third. You only choose your bets."),
    say("8 or 9 on two cards is a natural, and then neither hand draws."),
    say("Otherwise Player draws on 0 to 5, and stands on 6 or 7."),
]
_BANKERS_THIRD_CARD = [
    say("If Player stood, Banker draws on 0 to 5. If Player drew, Banker draws:"),
    say("on 0, 1 or 2, always"),
    say("on 3, unless Player's third card was an 8"),
    say("on 4, if that card was 2 to 7"),
    say("on 5, if that card was 4 to 7"),
    say("on 6, if that card was 6 or 7"),
    say("on 7, never"),
]
_SHOE = [
    say("After a shuffle one card is shown, and as many more are burnt as it counts: ten for a ten or a face card."),
    say("When the cut card comes out, that round is finished and one more is dealt."),
]
_ROADS = [say("They record this shoe, and the latest mark on each is highlighted. They cannot predict the next round.")]
_BEAD_PLATE = [
    say("A bead for each round, down each column in turn: P for Player, B for Banker and T for a tie."),
    say("A dot at the top left is a Banker pair, and at the bottom right a Player pair."),
    say("A gold diamond is a natural."),
]
_BIG_ROAD = [
    say("A ring for each win, and a new column whenever the other side wins."),
    say("A streak that has no room to go down turns right, as a dragon tail."),
    say("A tie is a green stroke across the ring before it, with a number if there were several."),
]
_DERIVED_ROADS = [
    say("They compare the big road's latest column with the one that is one, two or three columns before it."),
    say("Red means that the pattern repeats, and blue that it breaks. Neither means Banker or Player."),
    say("Red marks are round, or rise to the right. Blue marks are diamonds, or fall to the right."),
]
_PREVIEW = [say("The marks that those three roads would gain if Player won next, and if Banker did.")]

HELP = Help(
    aim=say(
        "Bet on which of two hands, Player or Banker, ends nearer to 9. An ace counts 1, and a ten or a face card 0. "
        "Only the last digit of a total counts, so 7 and 8 make 5."
    ),
    opening=[HelpTopic(say("The deal"), _DEAL), HelpTopic(say("Banker's third card"), _BANKERS_THIRD_CARD)],
    wagers={
        PLAYER: say("Wins if Player has the higher total. On a tie the stake comes back."),
        BANKER: say("Wins if Banker has the higher total. On a tie the stake comes back."),
        TIE: say("Wins if both hands end on the same total."),
        "player_pair": say("Wins if Player's first two cards have the same rank. A ten and a king are not a pair."),
        "banker_pair": say("Wins if Banker's first two cards have the same rank. A ten and a king are not a pair."),
    },
    closing=[
        HelpTopic(say("The burn and the cut card"), _SHOE),
        HelpTopic(say("The roads"), _ROADS),
        HelpTopic(say("Bead plate"), _BEAD_PLATE),
        HelpTopic(say("Big road"), _BIG_ROAD),
        HelpTopic(say("Big eye boy, small road and cockroach pig"), _DERIVED_ROADS),
        HelpTopic(say("Next round"), _PREVIEW),
    ],
)
