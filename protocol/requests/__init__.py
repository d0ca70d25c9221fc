"""What terminals and consoles ask of the station.

Each subject's requests are in a module here. Import them all from `protocol.requests`.
"""

from typing import Annotated

import msgspec
from msgspec import Meta

from ._cash import *
from ._dealing import *
from ._devices import *
from ._fields import *
from ._floor import *
from ._queries import *
from ._seat import *
from ._video import *

SeatRequest = Join | Ping | PlaceBets | Ready | Decide | Report | History | CashOut | Redeem | Tip | SetLimits | Call
DeviceRequest = (
    OfferNote | OfferTicket | NoteStacked | NoteReturned | NoteInDoubt | DeviceStates | FetchTicket | TicketPrinted
)
Query = Look | LookAtCage | LookAtVoucher | Recall | Chart | Summarise | Roster | Identify
_Shift = SignIn | SignOut | Open | Override | Close | Pause | Resume
TableCommand = _Shift | CloseBetting | ConfirmResult | NewShoe | CutCard | ShoeEmpty | NotRead | Remedy | Correct | Void
CashCommand = BuyIn | ReverseBuyIn | CashOut | Redeem | Reprint | CancelVoucher | HandPay | Adjust | SettleNote
CageCommand = FitValidator | PullBox | CountBox | OpenDrawer | FillDrawer | CloseDrawer | PayTips | CloseDay
_Upkeep = HandOver | Archived
FloorCommand = Enrol | Revoke | AddStaff | RemoveStaff | Unlock | Reload | ChangeTable | Redate | Attended | _Upkeep
_Video = CameraBeat | Filmed | HoldFootage | ReleaseFootage
Body = SeatRequest | DeviceRequest | Query | TableCommand | CashCommand | CageCommand | FloorCommand | Pair | _Video


class Approval(msgspec.Struct, frozen=True):
    """The name and PIN of a member of staff. Only the name is recorded."""

    name: Text
    pin: Text


class Request(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a client sends. `v` is `VERSION`. A repeat, with the same `id`, only gets the first answer again."""

    v: int
    id: Annotated[str, Meta(min_length=1, max_length=40)]
    body: Body
    table: Text = ""  # a station's first table, if empty
    approval: Approval | None = None
    second: Approval | None = None  # another person's, for an amount that is under dual control
