"""One round, step by step, from its stored outcomes. No game is played, so it shows what was done at the time."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta

from _livebank.media.card_art import BACK
from _livebank.wording import Voice
from dealer_station._record import inputs, outcomes
from dealer_station._record.record import read_outcome
from dealer_station._record.rows import JournalRow, RoundRow, SeatRoundRow
from dealer_station._storage import END, Archive
from dealer_station._table.conversion import as_working, why_of, working_result
from dealer_station._table.setup import Day, Setup
from protocol.replies import RoundRecord, Step
from protocol.requests import Recall
from table_games import Reason, Refused
from table_games._engine import BURN, with_why
from table_games._games import explain, peek_text, title_of

_MOST_SEATS = 50


def recall(archive: Archive, table_id: str, request: Recall, now_ms: int) -> RoundRecord:
    """The round that a request names. Raises `Refused` if there is none, or it had too many seats to show at once."""
    if not (latest := archive.round(table_id)):
        raise Refused(Reason.UNKNOWN, f"There is no table {table_id}")
    day: Day = as_working(archive.setup(latest.setup)).day
    number = request.round or _find_round(archive, table_id, request, day, now_ms)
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
    teller = _Teller(setup, day, credits, request.seat)
    steps = [step for row in rows for step in teller.steps(row)]
    facts = [
        ("Game", setup.spec.title),
        ("State", teller.ending or ("Not played" if following else "Open")),
        ("Date", f"{day.local(rows[0].at_ms if rows else now_ms):%Y-%m-%d}, {day.zone}"),
        ("Software", opened.software),
        ("Rules and paytables", setup.spec.fingerprint()),
    ]
    if setup.spec.rules_version > 1:
        facts.append(("Version of the game's rules", str(setup.spec.rules_version)))
    if setup.test_data:
        facts.append(("Test data", "The money is not real"))
    heading = f"{setup.name}, round {number}"
    return RoundRecord(number, f"{heading}, seat {request.seat}" if request.seat else heading, facts, steps)


def _find_round(archive: Archive, table_id: str, request: Recall, day: Day, now_ms: int) -> int:
    """The round that was in play at that time, or the seat's last up to then; with no time, the last that ended."""
    at_seq = archive.seq_before(_moment_ms(request.time, day, now_ms) + 1 if request.time else END)
    found: RoundRow | SeatRoundRow | None = archive.round_open_at(at_seq, table_id)
    if found and request.seat:
        following = archive.round(table_id, found.round + 1)
        played = archive.latest_played(request.seat, 0, following.opened_seq if following else at_seq, 1, table_id)
        found = played[0] if played else None
    if not found:
        who = f"Seat {request.seat}" if request.seat else "The table"
        raise Refused(Reason.UNKNOWN, f"{who} had played no round by then")
    return found.round if request.time or request.seat else max(1, found.round - 1)


def _moment_ms(text: str, day: Day, now_ms: int) -> int:
    """The end of the second that someone typed. A time of day alone is its latest occurrence."""
    now = day.local(now_ms)
    typed = text.strip()
    try:
        if "-" in typed:
            moment = datetime.fromisoformat(typed)
            moment = moment.replace(tzinfo=moment.tzinfo or now.tzinfo)
        else:
            clock = ":".join(part.zfill(2) for part in typed.replace(".", ":").split(":"))
            moment = datetime.combine(now.date(), time.fromisoformat(clock), now.tzinfo)
            if moment > now:
                moment -= timedelta(days=1)
        return int(moment.timestamp() * 1000) + 999
    except (ValueError, OverflowError):
        raise Refused(Reason.MALFORMED, 'Write a time such as "21:40", "21:40:15" or "2026-03-01 21:40"') from None


class _Teller:
    """Words a round's records, for all seats or with `only_seat` for one."""

    def __init__(self, setup: Setup, day: Day, credits: dict[int, int], only_seat: int) -> None:
        self._spec = setup.spec
        self._voice = Voice(currency=setup.currency)
        self._day = day
        self._credits = credits
        self._only_seat = only_seat
        self.ending = ""  # "Final" or "Void", once it has come to that record

    def steps(self, row: JournalRow) -> Iterator[Step]:
        at = f"{self._day.local(row.at_ms):%H:%M:%S}"
        outcome = read_outcome(row)
        if outcome.finished:
            self.ending = "Void" if outcome.finished.void else "Final"
        given = None if row.sealed else inputs.decode_input(row.input)
        if given and self._shows(given.seat) and (text := self._request(given, outcome)):
            yield Step(at, text, given.seat)
        if row.note:
            yield Step(at, f"{row.note} ({row.staff})" if row.staff else row.note)
        for seat, action in outcome.autoplayed.items():
            if self._shows(seat):
                offered = ", ".join(outcome.offered.get(seat, ()))
                silence = f"No answer reached the station (disconnected), so its autoplay chose {action}"
                yield Step(at, f"Offered {offered}. {silence}", seat)
        if isinstance(outcome.answer, outcomes.Changes) and outcome.events:
            yield Step(at, "The round as corrected:")
        for event in outcome.events:
            yield from self._event(at, event)
        for played in outcome.seats:
            if self._shows(played.seat):
                yield from (Step(at, text, played.seat) for text in self._results(played))

    def _shows(self, seat: int) -> bool:
        return self._only_seat in (0, seat)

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
