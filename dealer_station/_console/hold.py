"""Holds play while a supervisor decides what to do with a round."""

from collections.abc import Callable

from protocol import requests
from protocol.replies import ConsoleView, Reply

from .feed import Feed
from .strip import News


class Hold:
    """Keeps the table paused while that is wanted, and then resumes it. A dealer's own pause is left to them."""

    def __init__(self, feed: Feed, tell: Callable[[str, News], None]) -> None:
        self.wanted = False
        self._feed = feed
        self._tell = tell
        self._is_ours = False
        self._was_refused = False
        self._is_waiting = False
        self._outdated: ConsoleView | None = None  # the view from before the station's last answer

    def want(self, wanted: bool) -> None:
        """Hold play, or let it go on."""
        self._was_refused &= wanted
        self.wanted = wanted
        self.follow()

    def follow(self) -> None:
        """Pause or resume if need be. Call it with each view, as another console may have resumed."""
        view = self._feed.view
        if self._is_waiting or not view:
            return
        if self._is_ours and not self.wanted:
            self._send(requests.Resume(), "The table is still paused")
        elif self.wanted and not view.status.paused and view is not self._outdated and not self._was_refused:
            self._send(requests.Pause(), "Play is not held")

    def _send(self, command: requests.Pause | requests.Resume, if_refused: str) -> None:
        def answered(reply: Reply) -> None:
            self._is_waiting = False
            self._outdated = self._feed.view
            self._was_refused = self.wanted and reply.refusal is not None
            self._is_ours = isinstance(command, requests.Pause) and not reply.refusal
            if reply.refusal:
                self._tell(f"{if_refused}. {reply.refusal.message}", News.REFUSED)

        self._is_waiting = True
        self._feed.command(command, answered)
