"""What a person can do at a simulated shoe. Each move is a button on its window, and a word to type."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from .baccarat_buttons import give_result, keep_overdrawn, overdraw
from .practice_shoe import PracticeShoe


@dataclass(frozen=True)
class Move:
    word: str
    title: str
    meaning: str
    make: Callable[[PracticeShoe], str]


DRAW = Move("draw", "Draw a card", "draw the next card", lambda shoe: shoe.draw())
CLEAR = Move("clear", "Clear the felt", "end the round; a game with no cut card is shuffled", PracticeShoe.clear_felt)

DEALING = (
    Move("again", "Scan it again", "pass the card in hand through the reader again", lambda shoe: shoe.scan_again()),
    Move("shuffle", "Shuffle and load", "shuffle all the cards and load the shoe", lambda shoe: shoe.shuffle()),
    Move("cut", "Cut card", "the cut card comes out", lambda shoe: shoe.draw_cut_card()),
)

CARD_FAULTS = (
    Move("unread", "Unread card", "draw a card that the reader cannot read", lambda shoe: shoe.draw_unread()),
    Move("silent", "Silent card", "draw a card that the reader does not notice", lambda shoe: shoe.draw_silently()),
    Move("misread", "Misread card", "draw a card that is reported as another", lambda shoe: shoe.draw_misread()),
    Move("impossible", "Impossible card", "lead up to one of a card too many", lambda shoe: shoe.draw_impossible()),
    Move("early", "Early card", "draw a card while none is wanted", lambda shoe: shoe.draw_early()),
    Move("lost", "Lost report", "draw a card whose report is lost", lambda shoe: shoe.draw_with_report_lost()),
)

SHOE_FAULTS = (
    Move("unplug", "Unplug", "unplug the reader", lambda shoe: shoe.unplug()),
    Move("plug", "Plug in", "plug it in again", lambda shoe: shoe.plug_in()),
    Move("noise", "Line noise", "send stray bytes", lambda shoe: shoe.make_noise()),
    Move("restart", "Restart the shoe", "switch the reader off and on", lambda shoe: shoe.restart()),
    Move("empty", "Empty the shoe", "the shoe runs out of cards", lambda shoe: shoe.empty()),
)

RESULT = Move("result", "Result", "give the faces and the result, and cancel an overdrawn card", give_result)

BACCARAT_FAULTS = (
    Move("overdraw", "Overdraw", "draw one card too many", overdraw),
    Move("seen", "Overdraw face up", "draw one too many, whose face is seen", partial(overdraw, exposed=True)),
    Move("keep", "Result, keep card", "give the result, and keep the overdrawn card", keep_overdrawn),
    Move("no-faces", "No faces", "give the result without the faces", partial(give_result, mistake="no_faces")),
    Move("no-result", "No result", "give the faces without the result", partial(give_result, mistake="no_result")),
    Move("disagree", "Wrong result", "name the wrong winner", partial(give_result, mistake="wrong_winner")),
)

ALL_MOVES = (DRAW, *DEALING, CLEAR, *CARD_FAULTS, *SHOE_FAULTS, RESULT, *BACCARAT_FAULTS)
