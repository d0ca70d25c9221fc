"""What every game is made of, and what a station or a terminal needs in order to play any of them.

Other packages import from here, and not from the modules inside.
"""

from .events import BURN, COMMUNITY, DEALER, PLAYER, Deal, Peeked
from .felt import Felt
from .game import ShoeRitual
from .path import JACKPOT
from .round import Round
from .spec import Limit, Shuffle
from .stake import net_by_wager
from .withheld import WithheldCards, slot_of
from .words import odds_text, rank_name

__all__ = [
    "BURN",
    "COMMUNITY",
    "DEALER",
    "JACKPOT",
    "PLAYER",
    "Deal",
    "Felt",
    "Limit",
    "Peeked",
    "Round",
    "ShoeRitual",
    "Shuffle",
    "WithheldCards",
    "net_by_wager",
    "odds_text",
    "rank_name",
    "slot_of",
]
