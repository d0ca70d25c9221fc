"""Tasks for a round that has gone wrong, or is disputed."""

from msgspec.structs import replace

from _livebank.wording import Voice
from dealer_station._console.desk import Desk, NotNow
from dealer_station._console.forms import (
    CardField,
    ChoiceField,
    DigitsField,
    Form,
    NumberField,
    Preview,
    Review,
    card_option,
    card_text,
)
from dealer_station._console.key import DANGER
from dealer_station._console.viewers import RecordViewer
from protocol import requests
from protocol.replies import Changes, Fault, RemedyOption, Reply, RoundRecord
from table_games._games import build_game

from .steps import past_round, reason

_MOST_CHANGES_SHOWN = 11
_MOST_SEATS_NAMED = 4


def remedy(fault: Fault, option: RemedyOption, desk: Desk) -> Form | None:
    """Answer a fault: at one touch, unless that needs a card or a supervisor."""
    enters_card = option.action == "enter"
    if not enters_card and not option.supervisor:
        desk.send(requests.Remedy(fault.id, option.action))
        return None
    form = desk.form(option.title, "Enter" if enters_card else "Approve", lambda *_: "", desk.view.instruction.detail)
    card = _card(desk, form, "Touch the card that was drawn") if enters_card else None
    if option.supervisor:
        form.signed_by("supervisor")
    form.applies = lambda view: view.fault == fault
    form.build = lambda: requests.Remedy(fault.id, option.action, card.value() if card else "")
    return form


def _card(desk: Desk, form: Form, prompt: str) -> CardField:
    return form.add(CardField("Card", prompt, build_game(desk.view.spec).deck()))


def _holding_play(form: Form, round_: int) -> Form:
    form.holds_play = True
    form.applies = lambda view: view.status.round == round_
    return form


def void(desk: Desk) -> Form:
    """A supervisor voids the round in play."""
    round_ = desk.view.status.round
    form = desk.form(
        f"Void round {round_}",
        "Void the round",
        lambda *_: f"Round {round_} is void. Clear the felt.",
        "Every stake goes back to its seat, and nothing is won or lost. Play is held while this is open.",
        DANGER,
    )
    why = reason(form, "Misdeal", "Card exposed", "Card dropped", "Card misread", "Damaged card", "Equipment fault")
    form.signed_by("supervisor")
    form.build = lambda: requests.Void(round_, why())

    def review(body: requests.Void) -> Review:
        stakes = [row.staked_cents for row in desk.feed.seats if row.staked_cents]
        rows = [("Round", str(round_)), ("Seats", f"{len(stakes):,}"), ("Reason", body.reason)]
        return Review("Stakes to go back", desk.voice.money(sum(stakes)), rows)

    form.review = review
    return _holding_play(form, round_)


def correct(desk: Desk) -> Form:
    """A supervisor corrects a misread card, and sees each seat's change first."""
    view = desk.view
    cards = view.cards
    face_up = [card_option(n, card, f"{n + 1}. {title}") for n, (title, card) in enumerate(cards) if card]
    if not face_up:
        raise NotNow("No card lies face up")
    note = "Play is held while this is open."
    form = desk.form("Correct a card", "Correct the card", lambda *_: "The card is corrected", note)
    misread = form.add(ChoiceField("Misread", "Touch the card that the screen has wrong", face_up))
    card = _card(desk, form, "Touch the card that is really on the felt")
    form.signed_by("supervisor")
    form.build = lambda: requests.Correct(view.status.round, misread.value(), card.value())

    def review(body: requests.Correct, changes: Changes) -> Review:
        rows = _changed_seats(changes, desk.voice)
        lead = f"{misread.shown()} becomes {card_text(body.card)}"
        return Review(lead if rows else f"{lead}. No result so far changes.", rows=rows)

    form.preview = Preview(lambda body: replace(body, preview=True), review)
    return _holding_play(form, view.status.round)


def _changed_seats(changes: Changes, voice: Voice) -> list[tuple[str, str]]:
    """Seats that change alike share a row."""
    alike: dict[tuple[int, int], list[str]] = {}
    for seat, (before, after) in changes.seats.items():
        if before != after:
            alike.setdefault((before, after), []).append(str(seat))
    rows = [
        (
            f"Seat {', '.join(seats)}" if len(seats) <= _MOST_SEATS_NAMED else f"{len(seats):,} seats",
            f"{voice.money(before, signed=True)} becomes {voice.money(after, signed=True)}",
        )
        for (before, after), seats in alike.items()
    ]
    others = sum(map(len, list(alike.values())[_MOST_CHANGES_SHOWN:]))
    return rows[:_MOST_CHANGES_SHOWN] + ([("And", f"{others:,} more seats")] if others else [])


def recall(desk: Desk) -> Form:
    """Find a past round, and show it."""
    form = Form(desk.feed, "Recall a round", "Show", "Give any of these. With none, the last round is shown.")
    advice = "With a seat, its own hands are shown."
    seat = form.add(NumberField("Seat", "Any seat", advice, start=desk.chosen_seat or 0, optional=True))
    round_ = form.add(NumberField("Round", "Any round", optional=True))
    time = form.add(DigitsField("Time", "Any time", "Such as 21.40.", extra=".", optional=True))

    def build() -> requests.Recall:
        if seat.value() > requests.MAX_SEAT:
            raise ValueError(f"A seat is a number from 1 to {requests.MAX_SEAT}")
        return requests.Recall(round_.value(), seat.value(), time.value())

    def show(_: object, reply: Reply) -> None:
        if isinstance(reply.answer, RoundRecord):
            desk.panels.add(RecordViewer(reply.answer))

    form.build = build
    form.on_accepted = show
    return form


def hold_footage(desk: Desk) -> Form:
    """A supervisor keeps a round's footage, whatever its age."""
    note = "Whatever footage there is of the round is kept until it is released."
    form = desk.form("Hold footage", "Hold it", lambda sent, _: f"The footage of round {sent.round} is held", note)
    round_ = past_round(desk, form)
    why = reason(form, "Player's dispute", "Surveillance request", "Regulator's request", "Suspected cheating")
    form.signed_by("supervisor")
    form.build = lambda: requests.HoldFootage(round_(), why())
    return form


def release_footage(desk: Desk) -> Form:
    """A supervisor lets a round's held footage go."""
    form = desk.form(
        "Release footage",
        "Release it",
        lambda sent, _: f"The footage of round {sent.round} is no longer held",
        "It is then deleted in its turn, which may be at once.",
        DANGER,
    )
    round_ = past_round(desk, form)
    why = reason(form, "Dispute settled", "Clip handed over", "Held by mistake")
    form.signed_by("supervisor")
    form.build = lambda: requests.ReleaseFootage(round_(), why())
    return form
