"""What a player does between bets: get help, cash out, redeem a voucher, tip, set limits and look back."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from _livebank.media.voucher_page import voucher_svg
from _livebank.money import show_money
from _livebank.wording import say
from protocol import requests
from protocol._client import Courier, UnreadableReply
from protocol.replies import Paid, Reply, Rounds, Voucher
from table_games import parse_money
from table_games._games import explain
from terminal_client._session.controls import DOUBLE_TAP_SECONDS
from terminal_client._session.preferences import Preferences
from terminal_client._session.seat_session import SeatSession

from . import panel
from .help import help_rows
from .sheet import Sheet
from .spots import net_text, tone_of

_CLOSE, _BACK = {"close": say("Close")}, {"menu": say("Back")}
_TIPS = (1_00, 2_00, 5_00, 10_00, 25_00)
_MENU = {
    "help": say("How to play"),
    "recent": say("Recent results"),
    "call": say("Call an attendant"),
    "settings": say("Settings"),
    "cash-out": say("Cash out"),
    "redeem": say("Redeem a voucher"),
    "tip": say("Tip the dealer"),
    "limits": say("My limits"),
    "history": say("My last rounds"),
}
_LIMITS = say("A limit lasts until you cash out. You can tighten it, but not ease it.")
_ENTRIES = {
    "redeem": (say("Redeem a voucher"), say("Scan the voucher, or enter its number.")),
    "loss": (say("Loss limit"), say("The most that you can lose from now on.")),
    "time": (say("Time limit"), say("How many minutes from now you can go on betting.")),
}


class Menu:
    def __init__(
        self,
        send: Callable[[requests.Request], None],
        clock: Callable[[], float],
        preferences: Preferences,
        spool: Path | None,
    ) -> None:
        """Each voucher is also written to the `spool` folder, if there is one, for a printer to pick up."""
        self._send, self._clock, self._spool = send, clock, spool
        self._courier = Courier(send, clock)
        self._preferences = preferences
        self._page = ""
        self._offered_cents = 0
        self._turned_at = float("-inf")
        self.sheet = Sheet()

    @property
    def gives_way(self) -> bool:
        """Whether a decision may close the sheet. A voucher, or a request on its way, must stay."""
        return not self.sheet.picture and not self._courier.waiting()

    @property
    def armed(self) -> bool:
        """The second half of a double tap must not tip or cash out from the page that the first half opened."""
        return self._clock() - self._turned_at >= DOUBLE_TAP_SECONDS

    def tick(self) -> None:
        self._courier.tick()

    def touch(self, key: str, session: SeatSession) -> None:
        if key == "escape" and self.gives_way:
            self.sheet = Sheet()
        if self._courier.waiting() or not (key in self.sheet.buttons or (key == "menu" and not self.sheet.title)):
            return
        body = self._request(key, session)
        if isinstance(body, requests.Tip | requests.CashOut) and not self.armed:
            return
        if body:
            self._courier = Courier(self._send, self._clock, session.table)
            self._courier.post(body)
            self.sheet = Sheet(self.sheet.title, say("Waiting for the station…"))
        elif key != "enter":
            self._page, self.sheet, self._turned_at = key, self._turn_to(key, session), self._clock()

    def _turn_to(self, page: str, session: SeatSession) -> Sheet:
        if page == "menu":
            return Sheet(say("Menu"), buttons=_MENU | _CLOSE)
        if page == "help" and session.game:
            return Sheet(say("How to play"), "", _BACK | _CLOSE, rows=help_rows(session.game))
        if page == "recent":
            rows = panel.recent_rows(session.recent)
            return Sheet(say("Recent results"), "" if rows else say("There are none yet."), _BACK | _CLOSE, rows=rows)
        if page.startswith("settings"):
            self._preferences.change(page.removeprefix("settings").strip())
            titles = self._preferences.titles(hints_allowed=session.plays is not None)
            return Sheet(say("Settings"), "", {f"settings {key}": title for key, title in titles.items()} | _BACK)
        if page in _ENTRIES:
            return Sheet(*_ENTRIES[page], _BACK | {"enter": say("Enter")}, keypad=True)
        if page == "cash-out":
            self._offered_cents = session.credit_cents
            text = say("Your credit of {amount} goes onto a voucher.", amount=show_money(session.credit_cents))
            return Sheet(say("Cash out"), text, _BACK | {"take": say("Take the voucher")})
        if page == "tip":
            amounts = {f"tip {cents}": show_money(cents) for cents in _TIPS}
            return Sheet(say("Tip the dealer"), say("It comes out of your credit."), amounts | _BACK)
        if page == "limits":
            limited = session.spendable_cents < session.credit_cents
            left = say("Your limit leaves you {amount} to bet.", amount=show_money(session.spendable_cents))
            return Sheet(
                say("My limits"),
                left if limited else _LIMITS,
                {"loss": say("Loss limit"), "time": say("Time limit")} | _BACK,
            )
        return Sheet()

    def _request(self, key: str, session: SeatSession) -> requests.Body | None:
        if key == "take" and session.account:
            return requests.CashOut(session.account.seat, self._offered_cents, "voucher")
        if key.startswith("tip "):
            return requests.Tip(int(key[4:]))
        if key == "call":
            return requests.Call()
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
        self.sheet.text = (
            say("Enter 1 to 1440 minutes.") if self._page == "time" else say("Enter an amount, such as 50.")
        )
        return None

    def receive(self, reply: Reply) -> None:
        if not (sent := self._courier.answered_by(reply)):
            return
        title, answer = self.sheet.title, reply.answer
        if reply.refusal:
            self.sheet = Sheet(title, reply.refusal.message, _BACK | _CLOSE)
        elif isinstance(reply, UnreadableReply):
            text = say("This terminal needs updating to show the answer. Please call an attendant.")
            self.sheet = Sheet(title, text, _CLOSE)
        elif isinstance(answer, Voucher):
            self.sheet = self._voucher(answer)
        elif isinstance(answer, Rounds):
            self.sheet = _history(answer)
        elif isinstance(answer, Paid):
            done = (
                say("{amount} was added to your credit.")
                if isinstance(sent, requests.Redeem)
                else say("{amount} went to the dealer. Thank you.")
            )
            self.sheet = Sheet(title, say(done, amount=show_money(answer.cents)), _CLOSE)
        else:
            self.sheet = Sheet(
                title,
                say("An attendant is on the way.") if isinstance(sent, requests.Call) else say("Your limit is set."),
                _CLOSE,
            )

    def _voucher(self, voucher: Voucher) -> Sheet:
        svg, text = voucher_svg(voucher), say("Keep its number to yourself: it pays whoever has it.")
        if self._spool:
            try:
                (self._spool / f"voucher-{voucher.serial}.svg").write_text(svg, encoding="utf-8")
            except OSError:
                text = say("It could not be printed. Please call an attendant before you close this.")
        return Sheet(say("Your voucher"), text, {"close": say("I have it")}, picture=svg)


def _history(answer: Rounds) -> Sheet:
    rows = []
    for past in answer.rounds:
        net = sum(result.net_cents for result in past.results)
        detail = "\n".join(
            f"{panel.wager_title(r)}: {explain(r)}, {show_money(r.net_cents, signed=True)}" for r in past.results
        )
        title = say("Table {table}, round {n}", table=past.table, n=past.round)
        rows.append(panel.row(title, title, net_text(net), detail, tone_of(net)))
    return Sheet(
        say("My last rounds"), "" if rows else say("You have not played a round yet."), _BACK | _CLOSE, rows=rows
    )
