"""What every game is made of, and what a station or a terminal needs in order to play any of them.

Other packages import from here, and not from the modules inside.
"""

from .consequence import Consequence, consequence_of
from .events import BURN, COMMUNITY, DEALER, PLAYER, Deal, Peeked
from .felt import Felt
from .felt_design import PAID_ON_OWN_HAND, SHARED_CARDS, AwardHelp, FeltDesign, Help, HelpTopic, Logo, PaytableDisplay
from .felt_layouts import (
    FELT_HEIGHT,
    FELT_WIDTH,
    PLAY_WIDTH,
    CardLayout,
    HandSide,
    HandStanding,
    Point,
    SpotShape,
    TwoSidesLayout,
    WagerBox,
    Zone,
)
from .game import ShoeRitual
from .path import JACKPOT, Arrangement, Effect, SeatPath
from .round import Round
from .scoreboard import Scoreboard, ScoreCell, ScoreCount, ScoreGrid, ScoreGridBox, ScoreMark
from .spec import Limit, Shuffle
from .stake import net_by_wager, with_why
from .trends import Frequency, hot_and_cold
from .verdicts import Verdict, verdict_on
from .wheel_layout import Badge, Call, Pocket, WagerCell, WheelLayout
from .why import Why
from .withheld import WithheldCards, slot_of
from .words import odds_text, rank_name

__all__ = [
    "BURN",
    "COMMUNITY",
    "DEALER",
    "FELT_HEIGHT",
    "FELT_WIDTH",
    "JACKPOT",
    "PAID_ON_OWN_HAND",
    "PLAYER",
    "PLAY_WIDTH",
    "SHARED_CARDS",
    "Arrangement",
    "AwardHelp",
    "Badge",
    "Call",
    "CardLayout",
    "Consequence",
    "Deal",
    "Effect",
    "Felt",
    "FeltDesign",
    "Frequency",
    "HandSide",
    "HandStanding",
    "Help",
    "HelpTopic",
    "Limit",
    "Logo",
    "PaytableDisplay",
    "Peeked",
    "Pocket",
    "Point",
    "Round",
    "ScoreCell",
    "ScoreCount",
    "ScoreGrid",
    "ScoreGridBox",
    "ScoreMark",
    "Scoreboard",
    "SeatPath",
    "ShoeRitual",
    "Shuffle",
    "SpotShape",
    "TwoSidesLayout",
    "Verdict",
    "WagerBox",
    "WagerCell",
    "WheelLayout",
    "Why",
    "WithheldCards",
    "Zone",
    "consequence_of",
    "hot_and_cold",
    "net_by_wager",
    "odds_text",
    "rank_name",
    "slot_of",
    "verdict_on",
    "with_why",
]
