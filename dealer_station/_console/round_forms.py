"""The console's forms for a round that has gone wrong, or is disputed."""

from msgspec.structs import replace

from _livebank.wording import Voice
from protocol import requests
from protocol.replies import Changes, Fault, RemedyOption, Reply, RoundRecord
from table_games._games import build_game

from .desk import Desk
from .forms import Form, card_text
from .viewers import RecordViewer

_MOST_CHANGES_SHOWN = 24


def enter_card(fault: Fault, option: RemedyOption, desk: Desk) -> Form:
    """The form that answers a fault with a card, entered by hand."""
    form = desk.form(option.title, "Enter")
    card = form.card(build_game(desk.view.spec).deck())
    if option.supervisor:
        form.signed_by("Supervisor")
    form.build = lambda: requests.Remedy(fault.id, "enter", card())
    return form


def approve(fault: Fault, option: RemedyOption, desk: Desk) -> Form:
    """The form for a remedy that needs a supervisor's name and PIN, and nothing else."""
    form = desk.form(option.title, "Approve")
    form.note.setText(desk.view.instruction.detail)
    form.signed_by("Supervisor")
    form.build = lambda: requests.Remedy(fault.id, option.action)
    return form


def void(desk: Desk) -> Form:
    """The form that voids the round in play."""
    round_ = desk.view.status.round
    form = desk.form(f"Void round {round_}", "Void the round", lambda *_: f"Round {round_} is void. Clear the felt.")
    reason = form.text("Reason")
    form.note.setText("Every stake goes back to its seat, and nothing is won or lost.")
    form.signed_by("Supervisor")
    form.build = lambda: requests.Void(round_, reason.text())
    return form


def correct(desk: Desk) -> Form:
    """The form that corrects a misread card.

    The first touch of its button shows each seat's change. A second, for the same card, makes the correction.
    """
    form = desk.form("Correct a misread card", "Show the changes", lambda *_: "The card is corrected")
    view = desk.view
    public = [(index, title, card) for index, (title, card) in enumerate(view.cards) if card]
    which = form.choice("Misread", [f"{n + 1}. {title}: {card_text(card)}" for n, title, card in public])
    card = form.card(build_game(view.spec).deck())
    finish = form.on_accepted
    form.signed_by("Supervisor")
    previewed: requests.Correct | None = None

    def build() -> requests.Correct:
        if not public:
            raise ValueError("No card lies face up")
        preview = requests.Correct(view.status.round, public[which.currentIndex()][0], card(), preview=True)
        return replace(preview, preview=preview != previewed)

    def answered(sent: requests.Correct, reply: Reply) -> None:
        nonlocal previewed
        if not sent.preview:
            finish(sent, reply)
        elif isinstance(reply.answer, Changes):
            previewed = sent
            form.note.setText(_describe(reply.answer, desk.voice))
            form.submit.setText("Correct the card")

    form.build = build
    form.on_accepted = answered
    return form


def _describe(changes: Changes, voice: Voice) -> str:
    """Each seat's change, in words. Seats that change alike share an entry."""
    alike: dict[tuple[int, int], list[str]] = {}
    for seat, (before, after) in changes.seats.items():
        if before != after:
            alike.setdefault((before, after), []).append(str(seat))
    entries = [
        f"Seat {', '.join(seats)}: {voice.money(before, signed=True)} becomes {voice.money(after, signed=True)}."
        for (before, after), seats in alike.items()
    ]
    more = f" And {len(entries) - _MOST_CHANGES_SHOWN} more." if len(entries) > _MOST_CHANGES_SHOWN else ""
    return "   ".join(entries[:_MOST_CHANGES_SHOWN]) + more or "No result so far changes."


def recall(desk: Desk) -> Form:
    """The form that finds a past round and shows its record."""
    form = desk.form("Recall a round", "Show")
    seat = form.number("Seat", str(desk.chosen_seat or ""), optional=True)
    round_ = form.number("Round", optional=True)
    time = form.text("Time")
    form.note.setText("Give any of these. With none, the last round is shown. A time is such as 21.40.")
    form.build = lambda: requests.Recall(round_(), seat(), time.text())

    def show(_: object, reply: Reply) -> None:
        form.accept()
        if isinstance(reply.answer, RoundRecord):
            RecordViewer(desk.parent, reply.answer).show()

    form.on_accepted = show
    return form
