"""What a player does between bets: get help, cash out, redeem a voucher, tip, set limits and look back."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from _livebank.media.voucher_page import voucher_svg
from _livebank.private_files import OWNER_AND_GROUP, write_private
from _livebank.wording import Voice, say
from protocol import requests
from protocol._client import Courier, UnreadableReply
from protocol.replies import Paid, Reply, Rounds, Voucher
from table_games import parse_money
from terminal_client._session.controls import DOUBLE_TAP_SECONDS, Controls
from terminal_client._session.preferences import Preferences
from terminal_client._session.seat_session import SeatSession

from . import menu_pages
from .history import history_page
from .menu_keys import ChangeSetting, GiveTip, Key, MenuKey, Page, ReadSection, UseFavourite
from .overlay import OverlayView

_MOST_MINUTES = 1440
_SHORTCUTS = (Key.CASH_OUT, Key.HELP, Key.CALL, Key.MENU)
_ASKING: dict[MenuKey, tuple[str, str]] = {
    Key.CALL: (say("Call an attendant"), "call"),
    Key.HISTORY: (say("My last rounds"), "history"),
}


class Menu:
    """The page that is open, and any request that it has sent."""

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
        self._page = Page()
        self._ticket_page: Page | None = None
        self._opened_by = Key.CLOSE
        self._opened_at = float("-inf")
        self._cash_out_cents = 0  # the amount that the player was shown
        self._asked_about_voucher = False  # from the page that is open
        self._currency = "USD"  # of the table at which the latest request was made

    @property
    def overlay(self) -> OverlayView:
        """What the open page shows."""
        return self._page.view

    @property
    def can_close(self) -> bool:
        """Whether the page may be closed without its own button. A voucher, or a change on its way, must stay."""
        return not self.overlay.picture and all(isinstance(body, requests.History) for body in self._courier.waiting())

    @property
    def has_voucher_business(self) -> bool:
        """Whether a cash-out or a redemption is on its way, or its answer is still on the screen."""
        return self._asked_about_voucher and bool(self.overlay.title)

    @property
    def is_about_a_printed_ticket(self) -> bool:
        """Whether the open page is that of a cash-out which has gone to the seat's printer."""
        return self._page is self._ticket_page

    @property
    def armed(self) -> bool:
        """Whether a costly button may act. It may not just after a page opens, in case the touch is a double tap."""
        return self._clock() - self._opened_at >= DOUBLE_TAP_SECONDS

    def tick(self) -> None:
        """Send an unanswered request again, when that is due."""
        self._courier.tick()

    def open(self, controls: Controls, name: str = Key.MENU) -> None:
        """Act on one of the header's buttons, whatever page is open, unless that page must stay."""
        if name in _SHORTCUTS and self.can_close:
            self.close()
            self._act(Key(name), controls)

    def open_favourites(self, controls: Controls) -> None:
        """Show the player's saved bets, unless the open page must stay."""
        if self.can_close:
            self._open_page(Key.FAVOURITES, controls)

    def close(self) -> None:
        """Put the menu away, unless it must stay."""
        if self.can_close:
            self._courier = Courier(self._send, self._clock)  # so that a late answer opens no page
            self._page = Page()

    def type_key(self, key: str) -> None:
        """Press a key of the page's keypad, if it has one."""
        self._page = replace(self._page, view=self.overlay.after_typing(key))

    def press(self, name: str, controls: Controls) -> None:
        """Press a button of the open page, which sends a request or opens another page. Other names do nothing."""
        if key := self._page.keys.get(name):
            self._act(key, controls)

    def _act(self, key: MenuKey, controls: Controls) -> None:
        session = controls.session
        if body := self._request_for(key, session):
            if self.armed or not isinstance(body, requests.Tip | requests.CashOut):
                self._ask(key, body, session)
            return
        match key:
            case Key.ENTER:
                is_time = self._opened_by is Key.TIME
                advice = say("Enter 1 to 1440 minutes.") if is_time else say("Enter an amount, such as 50.")
                self._page = replace(self._page, view=self.overlay._replace(text=advice))
            case ChangeSetting(setting):
                self._preferences.change(setting)
                self._open_page(Key.SETTINGS, controls)
            case ReadSection(number):
                self._page = self._page.turned_to(number)
            case Key.SAVE if session.game and self.armed:
                controls.favourites.save(session.game, session.bets)
                self._open_page(Key.FAVOURITES, controls)
            case UseFavourite() if self.armed:
                self._use_favourite(key, controls)
            case Key() if key is not Key.SAVE:
                self._open_page(key, controls)

    def _use_favourite(self, key: UseFavourite, controls: Controls) -> None:
        game = controls.session.game
        if not game or key.number >= len(controls.favourites.of(game)):  # the table's game has been changed
            self.close()
        elif key.forget:
            controls.favourites.forget(game, key.number)
            self._open_page(Key.FAVOURITES, controls)
        else:
            controls.slip.replace(controls.favourites.of(game)[key.number])
            self.close()

    def _ask(self, key: MenuKey, body: requests.Body, session: SeatSession) -> None:
        self._asked_about_voucher = isinstance(body, requests.CashOut | requests.Redeem)
        self._currency = session.currency
        self._courier = Courier(self._send, self._clock, session.table)
        self._courier.post(body)
        title, icon = _ASKING.get(key, (self.overlay.title, self.overlay.icon))
        self._page = menu_pages.waiting(title, icon, can_close=key is Key.HISTORY)

    def _open_page(self, key: Key, controls: Controls) -> None:
        self.close()
        self._opened_by = key
        self._asked_about_voucher = False
        self._opened_at = self._clock()
        self._cash_out_cents = controls.session.credit_cents
        self._page = menu_pages.page(key, controls, self._preferences)

    def _request_for(self, key: MenuKey, session: SeatSession) -> requests.Body | None:
        match key:
            case Key.TAKE if session.account:
                return requests.CashOut(session.account.seat, self._cash_out_cents, "voucher")
            case GiveTip(cents):
                return requests.Tip(cents)
            case Key.CALL:
                return requests.Call()
            case Key.HISTORY:
                return requests.History()
            case Key.ENTER:
                return self._request_for_entry(self.overlay.entry)
        return None

    def _request_for_entry(self, entry: str) -> requests.Body | None:
        """The request for what has been typed on the keypad, or None if that is not valid."""
        if self._opened_by is Key.REDEEM:
            return requests.Redeem(entry)
        if self._opened_by is Key.TIME and entry.isdigit() and 1 <= int(entry) <= _MOST_MINUTES:
            return requests.SetLimits(minutes=int(entry))
        if self._opened_by is Key.LOSS:
            with suppress(ValueError):
                return requests.SetLimits(loss_cents=parse_money(entry))
        return None

    def receive(self, reply: Reply) -> None:
        """Show the answer, if the reply is to the menu's own request."""
        sent = self._courier.answered_by(reply)
        if not sent:
            return
        if reply.refusal:
            self._page = menu_pages.refusal(self.overlay, reply.refusal)
        elif isinstance(reply, UnreadableReply):
            self._page = menu_pages.unreadable_answer(self.overlay)
        elif isinstance(reply.answer, Voucher) and _goes_to_printer(reply.answer, reply):
            self._page = self._ticket_page = menu_pages.ticket(reply.answer)
        elif isinstance(reply.answer, Voucher):
            self._page = self._issue(reply.answer)
        elif isinstance(reply.answer, Rounds):
            self._page = history_page(reply.answer, self._preferences.four_colours)
        else:
            paid_cents = reply.answer.cents if isinstance(reply.answer, Paid) else 0
            self._page = menu_pages.confirmation(self.overlay, sent, paid_cents)

    def _issue(self, voucher: Voucher) -> Page:
        """The page that shows a voucher, which also goes to the spool folder. Its amount is in the player's format."""
        svg = voucher_svg(voucher, Voice(self._preferences.language, self._currency))
        if self._spool:
            try:
                # The folder's group may read it, so that a print spooler can have an account of its own.
                write_private(self._spool / f"voucher-{voucher.serial}.svg", svg, OWNER_AND_GROUP)
            except OSError:
                return menu_pages.voucher(svg, printer_failed=True)
        return menu_pages.voucher(svg, printer_failed=False)


def _goes_to_printer(voucher: Voucher, reply: Reply) -> bool:
    devices = reply.account.devices if reply.account else None
    return bool(devices and devices.ticket and devices.ticket.serial == voucher.serial)
