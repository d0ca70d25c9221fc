"""What a player does between bets: get help, cash out, redeem a voucher, tip, set limits and look back."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from _livebank.media.voucher_page import voucher_svg
from _livebank.private_files import OWNER_AND_GROUP, write_private
from _livebank.wording import Voice, say
from protocol import requests
from protocol._client import Courier, UnreadableReply
from protocol.replies import Paid, Reply, Rounds, Voucher
from table_games import parse_money
from terminal_client._session.controls import DOUBLE_TAP_SECONDS
from terminal_client._session.preferences import Preferences
from terminal_client._session.seat_session import SeatSession

from . import menu_pages
from .overlay import OverlayView

_MOST_MINUTES = 1440


class Menu:
    """The page that is open, and any request that it has sent. Pages and buttons are named by the same keys."""

    def __init__(
        self,
        send: Callable[[requests.Request], None],
        clock: Callable[[], float],
        preferences: Preferences,
        spool: Path | None,
    ) -> None:
        """Each voucher is also written to the `spool` folder, if there is one, for a printer to pick up."""
        self._send = send
        self._clock = clock
        self._spool = spool
        self._courier = Courier(send, clock)
        self._preferences = preferences
        self._page = ""
        self._opened_at = float("-inf")
        self._cash_out_cents = 0  # the amount that the player was shown
        self._asked_about_voucher = False  # from the page that is open
        self._currency = "USD"  # of the table at which the latest request was made
        self.overlay = OverlayView()

    @property
    def can_close(self) -> bool:
        """Whether the page may be closed without its own button. A voucher, or a request on its way, must stay."""
        return not self.overlay.picture and not self._courier.waiting()

    @property
    def has_voucher_business(self) -> bool:
        """Whether a cash-out or a redemption is on its way, or its answer is still on the screen."""
        return self._asked_about_voucher and bool(self.overlay.title)

    @property
    def armed(self) -> bool:
        """False just after a page opens, so that the second half of a double tap cannot tip or cash out."""
        return self._clock() - self._opened_at >= DOUBLE_TAP_SECONDS

    def tick(self) -> None:
        """Send an unanswered request again, when that is due."""
        self._courier.tick()

    def open(self, session: SeatSession) -> None:
        """Show the first page. From another page this works only where there is a Back button."""
        if self.overlay.title:
            self.press("menu", session)
        else:
            self._open_page("menu", session)

    def close(self) -> None:
        """Put the menu away, unless it must stay."""
        if self.can_close:
            self.overlay = OverlayView()

    def type_key(self, key: str) -> None:
        """Press a key of the page's keypad, if it has one."""
        self.overlay = self.overlay.after_typing(key)

    def press(self, key: str, session: SeatSession) -> None:
        """Press a button of the open page, which sends a request or opens another page. Other keys do nothing."""
        if self._courier.waiting() or all(button.key != key for button in self.overlay.buttons):
            return
        body = self._request_for(key, session)
        if isinstance(body, requests.Tip | requests.CashOut) and not self.armed:
            return
        if body:
            self._asked_about_voucher = isinstance(body, requests.CashOut | requests.Redeem)
            self._currency = session.currency
            self._courier = Courier(self._send, self._clock, session.table)
            self._courier.post(body)
            self.overlay = OverlayView(self.overlay.title, say("Waiting for the station…"))
        elif key == "enter":
            advice = say("Enter 1 to 1440 minutes.") if self._page == "time" else say("Enter an amount, such as 50.")
            self.overlay = self.overlay._replace(text=advice)
        elif key.startswith("settings "):
            self._preferences.change(key.removeprefix("settings "))
            self._open_page("settings", session)
        else:
            self._open_page(key, session)

    def _open_page(self, page: str, session: SeatSession) -> None:
        self._page = page
        self._asked_about_voucher = False
        self._opened_at = self._clock()
        self._cash_out_cents = session.credit_cents
        self.overlay = menu_pages.page(page, session, self._preferences)

    def _request_for(self, key: str, session: SeatSession) -> requests.Body | None:
        if key == "take" and session.account:
            return requests.CashOut(session.account.seat, self._cash_out_cents, "voucher")
        if key.startswith("tip "):
            return requests.Tip(int(key.removeprefix("tip ")))
        if key == "call":
            return requests.Call()
        if key == "history":
            return requests.History()
        if key == "enter":
            return self._request_for_entry(self.overlay.entry)
        return None

    def _request_for_entry(self, entry: str) -> requests.Body | None:
        """None if what was typed will not do."""
        if self._page == "redeem":
            return requests.Redeem(entry)
        if self._page == "time" and entry.isdigit() and 1 <= int(entry) <= _MOST_MINUTES:
            return requests.SetLimits(minutes=int(entry))
        if self._page == "loss":
            with suppress(ValueError):
                return requests.SetLimits(loss_cents=parse_money(entry))
        return None

    def receive(self, reply: Reply) -> None:
        """Show the answer, if the reply is to the menu's own request."""
        sent = self._courier.answered_by(reply)
        if not sent:
            return
        title = self.overlay.title
        if reply.refusal:
            self.overlay = menu_pages.refusal(title, reply.refusal.message)
        elif isinstance(reply, UnreadableReply):
            self.overlay = menu_pages.unreadable_answer(title)
        elif isinstance(reply.answer, Voucher):
            self.overlay = self._issue(reply.answer)
        elif isinstance(reply.answer, Rounds):
            self.overlay = menu_pages.history(reply.answer)
        else:
            paid_cents = reply.answer.cents if isinstance(reply.answer, Paid) else 0
            self.overlay = menu_pages.confirmation(title, sent, paid_cents)

    def _issue(self, voucher: Voucher) -> OverlayView:
        """A voucher is printed in English, with its amount written as the player's language writes it."""
        svg = voucher_svg(voucher, Voice(self._preferences.language, self._currency))
        if self._spool:
            try:
                # The folder's group may read it, so that a print spooler can have an account of its own.
                write_private(self._spool / f"voucher-{voucher.serial}.svg", svg, OWNER_AND_GROUP)
            except OSError:
                return menu_pages.voucher(svg, printer_failed=True)
        return menu_pages.voucher(svg, printer_failed=False)
