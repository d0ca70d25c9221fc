"""Credits each note or ticket exactly once, with no I/O and no clock.

Vend valid says that something was stacked, and not what. So the station keeps an intent, and the terminal nothing:

1. At escrow an intent is committed, and only then is the unit told to stack.
2. At vend valid the credit is committed, and only then is it acknowledged. Until then the unit takes nothing more.
3. With an intent open, a unit that is at rest or giving something back has not stacked it, and the intent is closed.
4. That no longer holds after a power-up, a fault or a long silence, or for a unit that was seen stacking and is next
   seen at rest. The intent then goes to an attendant. If vend valid comes after all, it is credited, which closes the
   case.
5. The unit is never reset before what it knows is on record. So a later run of the terminal can also rely on rule 3.
6. The unit takes nothing until vend valid is acknowledged. So one that a new run finds, with no intent open, belongs
   to the last intent, and the station knows whether that was paid.

One request is out at a time. Each status that matters either repeats until it is answered, or is kept in `_upset`, so
none is missed meanwhile.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from protocol.replies import Paid, Reply, SeatDevices
from protocol.requests import Body, NoteInDoubt, NoteReturned, NoteStacked, OfferNote, OfferTicket
from table_games import Reason

from . import notices
from .evidence import Evidence
from .id003 import AT_REST, FAULTS, POWER_UPS, Command, State, Status
from .notices import Notice
from .offers import NoteValues
from .validator_host import Orders, ValidatorHost

SILENCE_SECONDS = 20.0
UNDECIDED_SECONDS = 60.0
_OFFER_SECONDS = 6.0  # a unit gives up after about ten
_RETRY_SECONDS = 5.0

_STACKED = frozenset({State.VEND_VALID, State.STACKED})
_HOLDING_ONE = frozenset({State.VEND_VALID, State.POWER_UP_WITH_NOTE_IN_STACKER})
_NOT_STACKED = AT_REST | {State.ESCROW, State.REJECTING, State.RETURNING, State.POWER_UP_WITH_NOTE_IN_ACCEPTOR}
_UPSETS = FAULTS | {State.POWER_UP, State.POWER_UP_WITH_NOTE_IN_STACKER, State.INITIALISING}
_NO_INTENT = "The validator has stacked something that was not on offer"


@dataclass
class _Intent:
    id: str
    since: float
    is_ticket: bool
    escrow: Status | None = None  # None once it must not be stacked, and for one that an earlier run opened
    may_be_stacked: bool = True
    doubt: str = ""  # why an attendant has it
    told_state: State | None = None  # the unit's state in the latest evidence


class NoteIntake:
    """Between a validator's host and the station. It calls `post` with each request, and `tell` for the player."""

    def __init__(
        self,
        host: ValidatorHost,
        currencies: Mapping[int, str],
        evidence: Evidence,
        ids: Iterator[str],
        post: Callable[[Body], None],
        tell: Callable[[Notice], None],
    ) -> None:
        self.values = NoteValues(currencies)
        self._host = host
        self._evidence = evidence
        self._ids = ids
        self._post = post
        self._tell = tell
        self._intent: _Intent | None = None
        self._last_id = ""  # of the intent before, while a vend valid could still be its own
        self._has_seen_rest = False
        self._last_state: State | None = None
        self._upset = ""
        self._is_asking = False
        self._ask_again_at = float("-inf")
        self._is_giving_back = False
        self._may_acknowledge = False

    @property
    def notice(self) -> Notice | None:
        """What the player is to see for as long as it is so."""
        intent = self._intent
        if intent and intent.doubt:
            return notices.IN_DOUBT
        return notices.READING if intent and intent.escrow else None

    def is_past_limit(self, seat: SeatDevices) -> bool:
        """Whether the seat's limits leave no room even for the unit's smallest note."""
        return seat.note_room_cents < self.values.least_cents(self._host.notes or {}, seat.currency)

    def observe(self, status: Status) -> None:
        """Take note of each status, as it comes."""
        if status.state in _UPSETS:
            self._upset = self._upset or str(status)
        elif status.state in AT_REST and self._last_state == State.STACKING:  # a jam may have come and gone unseen
            self._upset = self._upset or "at rest, with no word of it"
        self._last_state = status.state
        if status.state in AT_REST or status.state == State.ESCROW:
            self._has_seen_rest = True
        if status.state != State.ESCROW:
            self._is_giving_back = False
        if status.state == State.REJECTING and not self._intent:
            self._tell(notices.NOT_READ)
        if status.state == State.IDLE and self._may_acknowledge:
            self._may_acknowledge = False
            self._last_id = ""

    def orders(self, seat: SeatDevices | None, is_online: bool, now: float) -> Orders:
        """Make any request that is due, and return what the unit is to do. `seat` is None until it is known."""
        if seat is None:
            return Orders()
        if not self._host.status and now - self._host.heard_at > SILENCE_SECONDS:
            self._upset = self._upset or "no answer"
        is_open = is_online and seat.takes_tickets and not self.is_past_limit(seat)
        if not self._is_asking and now >= self._ask_again_at:
            self._follow_station(seat, now)
            if self._intent:
                self._see_through(self._intent, now)
            else:
                self._begin(seat, is_open, now)
        intent = self._intent
        is_waiting = self._is_asking or now < self._ask_again_at
        return Orders(
            accept=is_open and not (intent and intent.doubt),
            may_reset=not is_waiting and (not intent or bool(intent.doubt)),
            answer=self._answer(is_online, now),
        )

    def answered(self, request: Body, reply: Reply, now: float) -> None:
        """Take the station's reply to one of its requests."""
        self._is_asking = False
        intent = self._intent
        match request:
            case OfferNote() | OfferTicket() if reply.refusal:
                self._intent = None
                self._give_back(notices.refused(reply.refusal))
            case NoteStacked() if reply.refusal and reply.refusal.reason == Reason.UNKNOWN:
                self._open_case("The validator has stacked something that the station has no record of", now)
            case _ if reply.refusal:
                self._ask_again_at = now + _RETRY_SECONDS
            case NoteStacked():
                self._may_acknowledge = True
                if intent and isinstance(reply.answer, Paid) and reply.answer.cents:
                    self._tell(notices.accepted(reply.answer.cents, is_ticket=intent.is_ticket))

    def _follow_station(self, seat: SeatDevices, now: float) -> None:
        """The station says which intent is open: an attendant may have closed ours, or an earlier run left one."""
        known = seat.intent
        if self._intent and (not known or known.id != self._intent.id):
            self._last_id = self._intent.id
            self._intent = None
        if not known:
            self._upset = ""
            return
        self._intent = self._intent or _Intent(known.id, now, known.is_ticket, told_state=State.INHIBITED)
        self._intent.doubt = known.doubt

    def _begin(self, seat: SeatDevices, is_open: bool, now: float) -> None:
        """With no intent open: offer what is in escrow, or account for something that the unit has already stacked."""
        status = self._host.status
        if not status:
            return
        if status.state == State.ESCROW and not self._is_giving_back and self._host.notes is not None:
            offer = self.values.offer(next(self._ids), status, self._host.notes, seat.currency)
            if isinstance(offer, Notice) or not is_open:
                self._give_back(offer if isinstance(offer, Notice) else notices.NOT_NOW)
                return
            self._intent = _Intent(offer.intent, now, isinstance(offer, OfferTicket), status, may_be_stacked=False)
            self._may_acknowledge = False
            self._ask(offer)
        elif status.state in _HOLDING_ONE and not self._may_acknowledge:
            if last_id := self._last_id or ("" if self._has_seen_rest else seat.last_intent):
                self._ask(NoteStacked(last_id))
            else:
                self._open_case(_NO_INTENT, now)

    def _see_through(self, intent: _Intent, now: float) -> None:
        """With an intent open: report it as stacked, returned or in doubt, by rules 2 to 4."""
        status = self._host.status
        state = status.state if status else None
        if state in _STACKED and intent.may_be_stacked and not self._may_acknowledge:
            self._ask(NoteStacked(intent.id))
        elif intent.doubt:
            if state in POWER_UPS | {State.INHIBITED} and state != intent.told_state:
                self._doubt(intent, intent.doubt, now)  # the attendant should know what the unit did next
        elif intent.may_be_stacked and (self._upset or now - intent.since > UNDECIDED_SECONDS):
            self._doubt(intent, f"It was on its way to the box, and then: {self._upset or 'nothing more'}", now)
        elif (status is None or status != intent.escrow) and (state in _NOT_STACKED or not intent.may_be_stacked):
            if state != State.ESCROW:
                self._tell(notices.NOT_TAKEN)
            intent.escrow = None
            self._ask(NoteReturned(intent.id))

    def _answer(self, is_online: bool, now: float) -> Command | None:
        """What to tell the unit about its note now: stack it, return it, acknowledge it, or nothing yet."""
        status = self._host.status
        intent = self._intent
        if not status or status.state != State.ESCROW:
            return Command.ACK if self._may_acknowledge else None
        if intent and not self._is_giving_back:
            # Once "stack" has been sent there is no going back, since this status may be from before it.
            is_late = not intent.may_be_stacked and (not is_online or now - intent.since > _OFFER_SECONDS)
            if is_late or intent.doubt:
                self._give_back(notices.NOT_NOW)
            elif status == intent.escrow and not self._is_asking:
                intent.may_be_stacked = True
                return Command.STACK_2
        return Command.RETURN if self._is_giving_back else None

    def _give_back(self, why: Notice) -> None:
        status = self._host.status
        self._is_giving_back = bool(status and status.state == State.ESCROW)
        if self._intent:
            self._intent.escrow = None
        self._tell(why)

    def _open_case(self, why: str, now: float) -> None:
        self._intent = _Intent(next(self._ids), now, is_ticket=False)
        self._doubt(self._intent, why, now)

    def _doubt(self, intent: _Intent, why: str, now: float) -> None:
        intent.escrow = None
        intent.told_state = self._host.status.state if self._host.status else None
        self._ask(NoteInDoubt(intent.id, self._evidence.written(why, now)))

    def _ask(self, request: Body) -> None:
        self._is_asking = True
        self._post(request)
