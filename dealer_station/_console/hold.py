"""Holds play while a supervisor decides what to do with a round."""

from collections.abc import Callable

from protocol import requests
from protocol.replies import Reply

from .feed import Feed
from .strip import News


class Hold:
    """Pauses the table while that is wanted, and then resumes it. A pause that the dealer made is left to them."""

    def __init__(self, feed: Feed, tell: Callable[[str, News], None]) -> None:
        self.wanted = False
        self._feed = feed
        self._tell = tell
        self._is_ours = False

    def want(self, wanted: bool) -> None:
        """Hold play, or let it go on."""
        if wanted == self.wanted:
            return
        self.wanted = wanted
        view = self._feed.view
        if wanted and view and not view.status.paused:
            self._is_ours = True
            self._feed.command(requests.Pause(), self._paused)
        elif not wanted and self._is_ours:
            self._is_ours = False
            self._feed.command(requests.Resume(), self._resumed)

    def _paused(self, reply: Reply) -> None:
        if reply.refusal:
            self._is_ours = False
            self._tell(f"Play is not held. {reply.refusal.message}", News.REFUSED)

    def _resumed(self, reply: Reply) -> None:
        if reply.refusal:
            self._tell(f"The table is still paused. {reply.refusal.message}", News.REFUSED)
