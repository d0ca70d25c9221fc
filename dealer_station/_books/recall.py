"""One round, step by step, from its stored outcomes. No game is played, so it shows what was done at the time."""

from collections.abc import Iterator

from msgspec.structs import replace

from _livebank.media.card_art import BACK
from _livebank.wording import Voice
from dealer_station._record import inputs, outcomes
from dealer_station._record.accounts import AccountKind, TransferKind
from dealer_station._record.record import read_outcome
from dealer_station._record.rows import JournalRow
from dealer_station._storage import END, Archive
from dealer_station._table.conversion import as_working, why_of, working_result
from dealer_station._table.setup import Day, Setup
from protocol.replies import RoundRecord, Step
from protocol.requests import Recall
from table_games import Event, Reason, Refused
from table_games._engine import BURN, with_why
from table_games._games import explain, peek_text, title_of

from .footage import is_held
from .round_search import find_round
from .typed_time import moments_meant

_MOST_SEATS = 50


def recall(archive: Archive, table_id: str, request: Recall, now_ms: int) -> RoundRecord:
    """The round that a request names. Raises `Refused` if there is none, or it had too many seats to show at once."""
    if not (latest := archive.round(table_id)):
        raise Refused(Reason.UNKNOWN, f"There is no table {table_id}")
    day: Day = as_working(archive.setup(latest.setup)).day
    number = request.round or find_round(archive, table_id, request, day, now_ms)
    if not (opened := archive.round(table_id, number)):
        raise Refused(Reason.UNKNOWN, f"There is no round {number}; the latest is {latest.round}")
    setup: Setup = as_working(archive.setup(opened.setup))
    following = archive.round(table_id, number + 1)
    end = following.opened_seq if following else END
    credits = {row.seat: row.credit_cents for row in archive.seat_rounds(end - 1, end)}
    if not request.seat and len(credits) > _MOST_SEATS:
        raise Refused(Reason.OVER_LIMIT, f"Round {number} had {len(credits)} seats; name one")
    rows = [
        *archive.entries(opened.opened_seq, end, table_id=table_id, round_=number),
        *archive.entries(end, table_id=table_id, round_=number, with_note=True),  # such as a later adjustment
    ]
    narrator = _Narrator(setup, day, credits, request.seat)
    steps = [replace(step, at_ms=row.at_ms) for row in rows for step in narrator.steps(row)]
    facts = [
        ("Game", setup.spec.title),
        ("State", narrator.ending or ("Not played" if following else "Open")),
        ("Date", f"{day.local(rows[0].at_ms if rows else now_ms):%Y-%m-%d}, {day.zone}"),
        ("Software", opened.software),
        ("Rules and paytables", setup.spec.fingerprint()),
    ]
    if setup.spec.rules_version > 1:
        facts.append(("Version of the game's rules", str(setup.spec.rules_version)))
    if setup.test_data:
        facts.append(("Test data", "The money is not real"))
    if request.time and not request.round:
        facts += _doubt_about(request.time, day, now_ms)
    heading = f"{setup.name}, round {number}"
    if request.seat:
        heading += f", seat {request.seat}"
    return RoundRecord(number, heading, facts, steps, setup.spec, footage_held=is_held(rows), seat=request.seat)


def _doubt_about(typed: str, day: Day, now_ms: int) -> list[tuple[str, str]]:
    """The fact to add if the typed time came twice that night."""
    taken, *others = (moment.isoformat(" ") for moment in moments_meant(typed, day, now_ms))
    return [("The clocks went back", f'This is {taken}; for the other, ask for "{other}"') for other in others]


def _with_seats_move(step: Step, given: inputs.Input, outcome: outcomes.Outcome) -> Step:
    """The step with the bets or the decision that were accepted, so that a console can play the seat again."""
    if outcome.refusal:
        return step
    if isinstance(given.body, inputs.Decide):
        return replace(step, action=given.body.action)
    return replace(step, bets=given.body.bets) if isinstance(given.body, inputs.PlaceBets) else step


class _Narrator:
    """Words a round's records, for all seats or with `only_seat` for one."""

    def __init__(self, setup: Setup, day: Day, credits: dict[int, int], only_seat: int) -> None:
        self._spec = setup.spec
        self._voice = Voice(currency=setup.currency)
        self._day = day
        self._credits = credits
        self._only_seat = only_seat
        self._untold: list[Event] = []  # an event with no words of its own goes with the next step
        self.ending = ""  # "Final" or "Void", once it has come to that record

    def steps(self, row: JournalRow) -> Iterator[Step]:
        at = f"{self._day.local(row.at_ms):%H:%M:%S}"
        outcome = read_outcome(row)
        if outcome.finished:
            self.ending = "Void" if outcome.finished.void else "Final"
        given = None if row.sealed else inputs.decode_input(row.input)
        if given and self._shows(given.seat) and (text := self._request(given, outcome)):
            yield _with_seats_move(Step(at, text, given.seat), given, outcome)
        if row.note and (note := self._note(row.note, given, outcome)):
            yield Step(at, f"{note} ({row.staff})" if row.staff else note)
        for seat, action in outcome.autoplayed.items():
            if self._shows(seat):
                offered = ", ".join(outcome.offered.get(seat, ()))
                silence = f"No answer reached the station (disconnected), so its autoplay chose {action}"
                yield Step(at, f"Offered {offered}. {silence}", seat, action=action)
        if isinstance(outcome.answer, outcomes.Changes) and outcome.events:
            yield Step(at, "The round as corrected:", restart=True)
            self._untold = []
        for event in outcome.events:
            self._untold.append(as_working(event))
            for step in self._event(at, event):
                yield replace(step, events=self._untold)
                self._untold = []
        for played in outcome.seats:
            if self._shows(played.seat):
                for text in self._results(played):
                    yield Step(at, text, played.seat, events=self._untold)
                    self._untold = []

    def _shows(self, seat: int) -> bool:
        return self._only_seat in (0, seat)

    def _note(self, note: str, given: inputs.Input | None, outcome: outcomes.Outcome) -> str:
        """A record's note, without what concerns only seats that are not shown."""
        if given and isinstance(given.body, dict):
            seat = given.body.get("seat", given.seat)
            return note if not seat or self._shows(seat) else ""
        # The note of the record that ends a round ends with a sentence for each hand pay, in the transfers' order.
        wins = (transfer.target for transfer in outcome.transfers if transfer.kind is TransferKind.WIN)
        seats = [account.seat for account in wins if account.kind is AccountKind.HAND_PAY]
        sentences = note.rsplit(". ", len(seats))
        about_the_table = len(sentences) - len(seats)
        hand_pays = zip(seats, sentences[about_the_table:], strict=False)
        return ". ".join([*sentences[:about_the_table], *(text for seat, text in hand_pays if self._shows(seat))])

    def _request(self, given: inputs.Input, outcome: outcomes.Outcome) -> str:
        body = given.body
        could_spend = f"with {self._voice.money(given.credit_cents)} to spend"
        refused = f". Refused: {outcome.refusal.message}" if outcome.refusal else ""
        if isinstance(body, inputs.PlaceBets):
            bets = ", ".join(f"{title_of(wager)} {self._voice.money(cents)}" for wager, cents in body.bets.items())
            return f"Bet {bets}, {could_spend}{refused}" if bets else f"Withdrew its bets{refused}"
        if isinstance(body, inputs.Decide):
            who = "The terminal's autoplay" if body.autoplay else "The player"
            chose = f"{who} chose {body.action}"
            if refused:
                return chose + refused
            return f"Offered {', '.join(outcome.offered[given.seat])}, {could_spend}. {chose}"
        return ""

    def _event(self, at: str, event: outcomes.Event) -> Iterator[Step]:
        match event:
            case outcomes.Dealt() if event.place == BURN:
                yield Step(at, "A card is burnt")
            case outcomes.Dealt(card=None):
                yield Step(at, f"{event.place.capitalize()} card, face down", cards=[BACK])
            case outcomes.Dealt(card=str(card)):
                yield Step(at, f"{event.place.capitalize()} card", cards=[card])
            case outcomes.Turned():
                yield Step(at, f"{event.place.capitalize()} card turned", cards=[event.card])
            case outcomes.Peeked():
                yield Step(at, str(peek_text(self._spec, event.natural)))
            case outcomes.Asked():
                yield Step(at, f"Prompt: {event.prompt.replace('_', ' ')}")

    def _results(self, played: outcomes.SeatRound) -> Iterator[str]:
        money = self._voice.money
        for stored in played.results:
            result = with_why(working_result(stored), why_of(stored))
            wager = f"{title_of(result.wager)}, hand {result.hand}" if result.hand else title_of(result.wager)
            yield f"{wager} {money(result.stake_cents)}: {explain(result)}, {money(result.net_cents, signed=True)}"
        net_cents = sum(result.net_cents for result in played.results)
        yield f"Net {money(net_cents, signed=True)}. Credit after the round: {money(self._credits[played.seat])}"
