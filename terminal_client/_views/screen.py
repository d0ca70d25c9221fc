"""The whole screen at one moment."""

from typing import NamedTuple

from _livebank.wording import say

from .dock import DockView, dock_view
from .felt import FeltView, felt_view
from .header import CountdownView, HeaderView, countdown_view, header_view
from .overlay import OverlayView
from .panel import PanelView, panel_view
from .scoreboard import ScoreboardView, scoreboard_view
from .seating import Seating, TabView
from .status_line import StatusView, status_line


class ScreenView(NamedTuple):
    """Everything that a terminal or the big screen draws."""

    header: HeaderView
    status: StatusView
    countdown: CountdownView
    felt: FeltView
    scoreboard: ScoreboardView
    tabs: tuple[TabView, ...]
    panel: PanelView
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
        felt=felt_view(controls, preferences, big_screen),
        scoreboard=scoreboard_view(session.game, tuple(session.scoreboard), big_screen),
        tabs=seating.tabs(),
        panel=panel_view(controls),
        dock=dock_view(controls, preferences.hints),
        overlay=seating.overlay,
        notice=say(session.notice) if session.notice else "",
        pace=1 if preferences.motion else 0,
    )
