"""What a player does between bets: cash out, redeem a voucher, tip, set limits and look back."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from protocol import requests
from protocol.courier import Courier
from protocol.replies import Paid, Reply, Rounds, Voucher
from protocol.voucher import voucher_svg
from table_games import parse_money, show_money
from table_games.names import explain, title_of

from .scene.spots import net_text, tone_of
from .session import SeatSession
from .sheet import Sheet

_CLOSE, _BACK = {"close": "Close"}, {"menu": "Back"}
_TIPS = (1_00, 2_00, 5_00, 10_00, 25_00)
_MENU = {
    "cash-out": "Cash out",
    "redeem": "Redeem a voucher",
    "tip": "Tip the dealer",
    "limits": "My limits",
    "history": "My last rounds",
}
_LIMITS = "A limit lasts until you cash out. You can tighten it, but not ease it."
_ENTRIES = {
    "redeem": ("Redeem a voucher", "Scan the voucher, or enter its number."),
    "loss": ("Loss limit", f"The most that you can lose from now on, in dollars. {_LIMITS}"),
    "time": ("Time limit", f"How many minutes from now you can go on betting. {_LIMITS}"),
}


class Menu:
    def __init__(
        self, send: Callable[[requests.Request], None], clock: Callable[[], float], spool: Path | None
    ) -> None:
        """Each voucher is also written to the `spool` folder, if there is one, for a printer to pick up."""
        self._send, self._clock, self._spool = send, clock, spool
        self._courier = Courier(send, clock)
        self._page = ""
        self._offered_cents = 0
        self.sheet = Sheet()

    @property
    def gives_way(self) -> bool:
        """Whether a decision may close the sheet. A voucher, or a request on its way, must stay."""
        return not self.sheet.picture and not self._courier.waiting()

    def tick(self) -> None:
        self._courier.tick()

    def touch(self, key: str, session: SeatSession) -> None:
        if self._courier.waiting() or not (key in self.sheet.buttons or (key == "menu" and not self.sheet.title)):
            return
        if body := self._request(key, session):
            self._courier = Courier(self._send, self._clock, session.table)
            self._courier.post(body)
            self.sheet = Sheet(self.sheet.title, "Waiting for the station…")
        elif key != "enter":
            self._page, self.sheet = key, self._turn_to(key, session)

    def _turn_to(self, page: str, session: SeatSession) -> Sheet:
        if page == "menu":
            return Sheet("Menu", buttons=_MENU | _CLOSE)
        if page in _ENTRIES:
            return Sheet(*_ENTRIES[page], _BACK | {"enter": "Enter"}, keypad=True)
        if page == "cash-out":
            self._offered_cents = session.credit_cents
            text = f"Your credit of {show_money(session.credit_cents)} goes onto a voucher."
            return Sheet("Cash out", text, _BACK | {"take": "Take the voucher"})
        if page == "tip":
            amounts = {f"tip {cents}": show_money(cents) for cents in _TIPS}
            return Sheet("Tip the dealer", "It comes out of your credit.", amounts | _BACK)
        if page == "limits":
            limited = session.spendable_cents < session.credit_cents
            left = f" Your limit leaves you {show_money(session.spendable_cents)} to bet." * limited
            return Sheet("My limits", _LIMITS + left, {"loss": "Loss limit", "time": "Time limit"} | _BACK)
        return Sheet()

    def _request(self, key: str, session: SeatSession) -> requests.Body | None:
        if key == "take" and session.account:
            return requests.CashOut(session.account.seat, self._offered_cents, "voucher")
        if key.startswith("tip "):
            return requests.Tip(int(key[4:]))
        if key == "history":
            return requests.History()
        if key != "enter":
            return None
        entry = self.sheet.entry
        if self._page == "redeem":
            return requests.Redeem(entry)
        if self._page == "time" and entry.isdigit() and 1 <= int(entry) <= 1440:
            return requests.SetLimits(minutes=int(entry))
        if self._page == "loss":
            with suppress(ValueError):
                return requests.SetLimits(loss_cents=parse_money(entry))
        self.sheet.text = "Enter 1 to 1440 minutes." if self._page == "time" else "Enter an amount, such as 50."
        return None

    def receive(self, reply: Reply) -> None:
        if not (sent := self._courier.answered_by(reply)):
            return
        title, answer = self.sheet.title, reply.answer
        if reply.refusal:
            self.sheet = Sheet(title, reply.refusal.message, _BACK | _CLOSE)
        elif isinstance(answer, Voucher):
            self.sheet = self._voucher(answer)
        elif isinstance(answer, Rounds):
            self.sheet = _history(answer)
        elif isinstance(answer, Paid):
            done = (
                "was added to your credit." if isinstance(sent, requests.Redeem) else "went to the dealer. Thank you."
            )
            self.sheet = Sheet(title, f"{show_money(answer.cents)} {done}", _CLOSE)
        else:
            self.sheet = Sheet(title, "Your limit is set.", _CLOSE)

    def _voucher(self, voucher: Voucher) -> Sheet:
        svg, text = voucher_svg(voucher), "Keep its number to yourself: it pays whoever has it."
        if self._spool:
            try:
                (self._spool / f"voucher-{voucher.serial}.svg").write_text(svg, encoding="utf-8")
            except OSError:
                text = "It could not be printed. Please call an attendant before you close this."
        return Sheet("Your voucher", text, {"close": "I have it"}, picture=svg)


def _history(answer: Rounds) -> Sheet:
    rows = []
    for past in answer.rounds:
        net = sum(result.net_cents for result in past.results)
        detail = "\n".join(
            f"{title_of(r.wager)}: {explain(r)}, {show_money(r.net_cents, signed=True)}" for r in past.results
        )
        title = f"Table {past.table}, round {past.round}"
        rows.append({"title": title, "detail": detail, "value": net_text(net), "tone": tone_of(net)})
    return Sheet("My last rounds", "" if rows else "You have not played a round yet.", _BACK | _CLOSE, rows=rows)
