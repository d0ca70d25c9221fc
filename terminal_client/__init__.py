"""One seat's session, which needs no Qt, and the touch screen over it."""

from ._session.seat_session import SeatSession

__all__ = ["SeatSession"]
