"""The words on and round the live picture."""

from typing import NamedTuple

from _livebank.wording import say
from terminal_client._session.seat_session import SeatSession

from .sign import SignView, sign_view


class VideoView(NamedTuple):
    """The words on the live picture. It takes the place of the table's sign, and so carries the sign's figures."""

    shown: bool = False
    cover: str = ""  # what is said in the picture's place; nothing while it is live
    deciding: bool = False  # the player needs to see their hand, which an enlarged picture would hide
    sign: SignView = SignView()
    connecting: bool = False  # the cover is for an ordinary wait, and not for a fault
    live_title: str = say("LIVE")
    enlarge_title: str = say("Enlarge the live video")
    shrink_title: str = say("Touch to go back to the table")


def video_view(session: SeatSession, *, is_live: bool, was_live: bool) -> VideoView:
    """The words for a table that has a camera. `was_live` is whether this table's picture has been seen."""
    video = session.status.video if session.status else None
    if not video:
        return VideoView()
    if is_live:
        cover = ""
    elif was_live:
        cover = say("Live video has stopped")
    else:
        cover = say("Connecting to live video…") if video.up else say("No live video")
    return VideoView(True, cover, bool(session.offers()), sign_view(session), connecting=video.up and not was_live)
