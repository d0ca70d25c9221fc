"""What the log of significant events says of a journal entry. Ordinary play gets no note, and no note names a card."""

from _livebank.money import show_money
from dealer_station._records import Heard, Input, Outcome, Started
from protocol import requests
from protocol.replies import Paid, Voucher
from shoe_reader import PlayReport
from table_games import Reason

_PLAIN: dict[type, str] = {
    requests.SignIn: "Signed in as the dealer",
    requests.SignOut: "Signed out",
    requests.Open: "Table opened",
    requests.Close: "Table closing",
    requests.Pause: "Paused",
    requests.Resume: "Resumed",
    requests.NewShoe: "New shoe",
    requests.CutCard: "Cut card",
    requests.ShoeEmpty: "Shoe reported empty",
    requests.NotRead: "Card reported unread",
    requests.Reload: "Table file read again",
    requests.Call: "The player called an attendant",
    requests.Attended: "Call answered",
    requests.Pair: "Terminal paired",
    requests.SetLimits: "The player set a limit",
    requests.Report: "The terminal's result differed from the station's",
}

_SHOE_NEWS = {
    "burn_shown": "Reader: a new shoe is being burnt",
    "overdrawn": "Reader: one card too many was drawn",
    "cancelled": "Reader: the overdrawn card is cancelled",
    "used_again": "Reader: the overdrawn card begins this round",
    "restarted": "Reader: restarted",
}


def note_on(entry: Input, outcome: Outcome, new_fault: str | None = None) -> str:
    if refusal := outcome.refusal:
        denied = not entry.seat and refusal.reason in (Reason.FORBIDDEN, Reason.LOCKED)
        return f"{type(entry.body).__name__} refused: {refusal.message}" if denied else ""
    own = _describe(entry, outcome)
    parts = [f"Seat {entry.seat}: {own}" if own and entry.seat else own]
    parts += [f"Table held: {new_fault.replace('_', ' ')}"] if new_fault else []
    for transfer in outcome.transfers:
        if transfer.target.startswith("hand-pay"):
            parts.append(f"Hand pay of {show_money(transfer.cents)} due to seat {transfer.target.partition(':')[2]}")
    return ". ".join(filter(None, parts))


def _describe(entry: Input, outcome: Outcome) -> str:
    answer = outcome.answer
    amount = show_money(answer.cents) if isinstance(answer, Paid | Voucher) else ""
    match body := entry.body:
        case requests.PlaceBets() | requests.Decide():
            return ""
        case Heard(play=PlayReport() as told):
            return f"Reader: alarm {told.detail}" if told.kind == "error" else _SHOE_NEWS.get(told.kind, "")
        case Heard(shoe=report) if report.event not in ("card", "notice"):
            return f"Reader: {report.event} {report.detail}".strip()
        case Started():
            return ". ".join([f"Station started with {body.software}"] * (not body.reloaded) + body.setup.favours)
        case requests.Override():
            return f"Game {body.rules} allowed, though it favours the player: {body.reason}"
        case requests.Remedy():
            return f"{body.fault.partition('.')[0].replace('_', ' ').capitalize()} answered with {body.action}"
        case requests.Correct(preview=False):
            return f"Card {body.index + 1} corrected"
        case requests.Void():
            return f"Round voided: {body.reason}"
        case requests.Adjust():
            return f"Seat {body.seat} adjusted by {show_money(body.cents, signed=True)}: {body.reason}"
        case requests.BuyIn():
            return f"Buy-in of {amount} at seat {body.seat}"
        case requests.ReverseBuyIn():
            return f"Buy-in of {amount} at seat {body.seat} reversed: {body.reason}"
        case requests.CashOut():
            to = f"voucher {answer.serial}" if isinstance(answer, Voucher) else "cash"
            what = "Abandoned credit" if body.to == "abandoned" else "Cash-out"
            return f"{what} of {amount} at seat {body.seat}, to {to}"
        case requests.Redeem():
            return f"Voucher of {amount} redeemed for {'credit' if entry.seat else 'cash'}"
        case requests.Reprint():
            return f"Voucher {body.serial} shown again"
        case requests.HandPay():
            return f"Hand pay of {amount} to seat {body.seat}, as {body.to}"
        case requests.Tip():
            return f"Tip of {amount}"
        case requests.Unlock():
            return f"Seat {body.seat} unlocked"
        case requests.Enrol():
            what = f"seat {body.seat}" if body.seat else "a display" if body.display else "a console"
            return f"{'Pairing code issued' if body.pairing else 'Key enrolled'} for {what}"
        case requests.Revoke():
            return f"Key of seat {body.seat} revoked" if body.seat else "Key revoked"
        case requests.AddStaff():
            return f"{body.name} made a {body.role}"
        case requests.RemoveStaff():
            return f"{body.name} removed from the staff"
    return _PLAIN.get(type(body), "")
