"""What the station broadcasts, and what it answers.

Each subject's messages are in a module here. Import them all from `protocol.replies`.
"""

from ._books import *
from ._cash import *
from ._console import *
from ._message import _Message
from ._seat import *
from ._table import *
from ._video import *

_ForOperator = (
    Changes | ConsoleView | CageView | DrawerCount | BoxCount | TableChange | Staff | Summary | RoundRecord | Takings
)
Answer = Snapshot | Settled | Voucher | VoucherValue | Paid | Rounds | CameraOrders | _ForOperator


class Refusal(_Message, frozen=True):
    """Why a request was turned down. `reason` is for programs, and `message` for people."""

    reason: str  # a `table_games.Reason`; text, so that an older terminal can read a newer one
    message: str


class Reply(_Message, frozen=True):
    """The station's reply to the request `id`. Without a `refusal`, the request was carried out.

    `run` and `seq` are those of the table's latest update. `repeat` marks the answer to an earlier copy of the request.
    """

    v: int
    id: str
    run: str
    seq: int
    refusal: Refusal | None = None
    answer: Answer | None = None
    account: Account | None = None
    repeat: bool = False
    currency: str = ""  # the table's, in a reply to an operator
    stations: list[tuple[str, str]] = []  # each one's two addresses, in the reply to a query, if there is a standby
