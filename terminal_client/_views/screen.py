"""The whole screen at one moment."""

from typing import NamedTuple

from _livebank.wording import say

from .dock import DockView, dock_view
from .header import CountdownView, HeaderView, countdown_view, header_view
from .overlay import OverlayView
from .seating import Seating, TabView
from .status_line import StatusView, status_line
from .table import TableView, table_view


class ScreenView(NamedTuple):
    """Everything that a terminal or the big screen draws."""

    header: HeaderView
    status: StatusView
    countdown: CountdownView
    table: TableView
    tabs: tuple[TabView, ...]
    dock: DockView
    overlay: OverlayView
    notice: str
    pace: int  # what the length of every animation is multiplied by: 1, or 0 for reduced motion


def screen_view(seating: Seating, big_screen: bool) -> ScreenView:
    """The screen for the table that is in front."""
    controls = seating.front
    session = controls.session
    preferences = seating.preferences
    status = status_line(session, controls.slip)
    if controls.problem and session.offers():
        status = StatusView(controls.problem, status.detail, "alert")
    return ScreenView(
        header=header_view(session),
        status=status,
        countdown=countdown_view(session),
        table=table_view(controls, preferences, big_screen),
        tabs=seating.tabs(),
        dock=dock_view(controls, preferences.hints),
        overlay=seating.overlay,
        notice=say(session.notice) if session.notice else "",
        pace=1 if preferences.motion else 0,
    )
