"""One round, step by step, from its stored outcomes. No game code runs, so it shows what was done at the time."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta

import sqlalchemy as sa
from msgspec.msgpack import decode

from _livebank.media.card_art import BACK
from _livebank.money import show_money
from dealer_station._records import Input, Outcome, SeatRound
from dealer_station._setup.table_file import Day
from dealer_station._storage import schema
from dealer_station._storage.archive import JOURNAL, PLAYED, ROUNDS, Archive, Row
from protocol import requests
from protocol.replies import Changes, RoundRecord, Step
from table_games import Asked, Dealt, Event, GameSpec, Reason, Refused, Turned
from table_games._engine import BURN, Peeked
from table_games._games import explain, peek_text, title_of

_MOST_SEATS = 50


def recall(archive: Archive, table_id: str, request: requests.Recall, now_ms: int) -> RoundRecord:
    if not (latest := archive.round(table_id)):
        raise Refused(Reason.UNKNOWN, f"There is no table {table_id}")
    day = archive.setup(latest.setup).day
    number = request.round or _find(archive, table_id, request, day, now_ms)
    if not (opened := archive.round(table_id, number)):
        raise Refused(Reason.UNKNOWN, f"There is no round {number}; the latest is {latest.round}")
    setup, following = archive.setup(opened.setup), archive.round(table_id, number + 1)
    end = following.opened_seq if following else 2**62
    of_round = (
        sa.select(schema.journal).where(JOURNAL.table_id == table_id, JOURNAL.round == number).order_by(JOURNAL.seq)
    )
    rows = [
        *archive.all(of_round.where(JOURNAL.seq.between(opened.opened_seq + 1, end))),
        *archive.all(of_round.where(JOURNAL.seq > end, JOURNAL.note.is_not(None))),
    ]
    played = archive.all(sa.select(PLAYED.seat, PLAYED.credit_cents).where(PLAYED.journal_seq == end))
    credits = {row.seat: row.credit_cents for row in played}
    if not request.seat and len(credits) > _MOST_SEATS:
        raise Refused(Reason.OVER_LIMIT, f"Round {number} had {len(credits)} seats; name one")
    outcomes = [decode(row.outcome, type=Outcome) for row in rows]
    steps = [
        Step(f"{day.local(row.at_ms):%H:%M:%S}", text, seat, cards)
        for row, outcome in zip(rows, outcomes, strict=True)
        for text, seat, cards in _steps(row, outcome, credits, request.seat, setup.spec)
    ]
    ending = next((outcome.finished for outcome in outcomes if outcome.finished), None)
    facts = [
        ("Game", setup.spec.title),
        ("State", "Void" if ending and ending.void else "Final" if ending else "Not played" if following else "Open"),
        ("Date", f"{day.local(rows[0].at_ms if rows else now_ms):%Y-%m-%d}, {day.zone}"),
        ("Software", opened.software),
        ("Rules and paytables", setup.spec.fingerprint()),
        *([("Test data", "The money is not real")] if setup.test_data else []),
    ]
    heading = f"{setup.name}, round {number}" + f", seat {request.seat}" * bool(request.seat)
    return RoundRecord(number, heading, facts, steps)


def _find(archive: Archive, table_id: str, request: requests.Recall, day: Day, now_ms: int) -> int:
    """The round that was in play at that time, or the seat's last up to then; with no time, the last that ended."""
    at_seq = archive.seq_before(_moment(request.time, day, now_ms) + 1 if request.time else 2**62)
    # The table is compared as an expression, which keeps the search on the index by time.
    by_then = sa.select(ROUNDS.round).where(ROUNDS.table_id + "" == table_id, ROUNDS.opened_seq <= at_seq)
    row = archive.first(by_then.order_by(ROUNDS.opened_seq.desc()))
    if row and request.seat:
        ended = archive.round(table_id, row.round + 1)
        played = archive.latest_played(request.seat, 0, ended.opened_seq if ended else at_seq, 1, table_id)
        row = played[0] if played else None
    if not row:
        raise Refused(
            Reason.UNKNOWN, f"{f'Seat {request.seat}' if request.seat else 'The table'} had played no round by then"
        )
    return int(row.round) if request.time or request.seat else max(1, row.round - 1)


def _moment(text: str, day: Day, now_ms: int) -> int:
    """A time of day alone is its latest occurrence."""
    now, typed = day.local(now_ms), text.strip()
    try:
        if "-" in typed:
            moment = datetime.fromisoformat(typed)
            moment = moment.replace(tzinfo=moment.tzinfo or now.tzinfo)
        else:
            clock = ":".join(part.zfill(2) for part in typed.replace(".", ":").split(":"))
            moment = datetime.combine(now.date(), time.fromisoformat(clock), now.tzinfo)
            moment -= timedelta(days=moment > now)
        return int(moment.timestamp() * 1000) + 999
    except (ValueError, OverflowError):
        raise Refused(Reason.MALFORMED, 'Write a time such as "21:40", "21:40:15" or "2026-03-01 21:40"') from None


def _steps(
    row: Row, outcome: Outcome, credits: dict[int, int], only: int, spec: GameSpec
) -> Iterator[tuple[str, int, list[str]]]:
    entry = None if row.sealed else decode(row.input, type=Input)
    if entry and only in (0, entry.seat) and (text := _request(entry, outcome)):
        yield text, entry.seat, []
    if row.note:
        yield row.note + f" ({row.staff})" * bool(row.staff), 0, []
    for seat, action in outcome.autoplayed.items():
        if only not in (0, seat):
            continue
        offered = ", ".join(outcome.offered.get(seat, ()))
        yield (
            f"Offered {offered}. No answer reached the station (disconnected), so its autoplay chose {action}",
            seat,
            [],
        )
    if isinstance(outcome.answer, Changes) and outcome.events:
        yield "The round as corrected:", 0, []
    for event in outcome.events:
        if told := _event(event, spec):
            yield told[0], 0, told[1]
    for played in (played for played in outcome.seats if only in (0, played.seat)):
        yield from ((text, played.seat, []) for text in _results(played, credits[played.seat]))


def _request(entry: Input, outcome: Outcome) -> str:
    body, could_spend = entry.body, f"with {show_money(entry.credit_cents)} to spend"
    refused = f". Refused: {outcome.refusal.message}" if outcome.refusal else ""
    if isinstance(body, requests.PlaceBets):
        bets = ", ".join(f"{title_of(wager)} {show_money(cents)}" for wager, cents in body.bets.items())
        return f"Bet {bets}, {could_spend}{refused}" if bets else f"Withdrew its bets{refused}"
    if isinstance(body, requests.Decide):
        who = "The terminal's autoplay" if body.autoplay else "The player"
        chose = f"{who} chose {body.action}"
        return (
            f"{chose}{refused}"
            if refused
            else f"Offered {', '.join(outcome.offered[entry.seat])}, {could_spend}. {chose}"
        )
    return ""


def _event(event: Event, spec: GameSpec) -> tuple[str, list[str]] | None:
    match event:
        case Dealt(place=place) if place == BURN:
            return "A card is burnt", []
        case Dealt():
            return f"{event.place.capitalize()} card{'' if event.card else ', face down'}", [event.card or BACK]
        case Turned():
            return f"{event.place.capitalize()} card turned", [event.card]
        case Peeked():
            return peek_text(spec, event.natural), []
        case Asked():
            return f"Prompt: {event.prompt.replace('_', ' ')}", []
    return None


def _results(played: SeatRound, credit_cents: int) -> Iterator[str]:
    for result in played.results:
        wager = title_of(result.wager) + f", hand {result.hand}" * bool(result.hand)
        stake, won = show_money(result.stake_cents), show_money(result.net_cents, signed=True)
        yield f"{wager} {stake}: {explain(result)}, {won}"
    net = sum(result.net_cents for result in played.results)
    yield f"Net {show_money(net, signed=True)}. Credit after the round: {show_money(credit_cents)}"
