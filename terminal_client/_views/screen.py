"""The whole screen at one moment."""

from typing import NamedTuple

from _livebank.wording import say

from .arranging import ArrangingView, arranging_view
from .attract import AttractView
from .devices import DevicesView, devices_view
from .dock import DockView, dock_view
from .header import CountdownView, HeaderView, countdown_view, header_view
from .overlay import OverlayView
from .seating import Seating
from .status_line import NO_CREDIT, StatusView, status_line
from .table import TableView, table_view
from .tabs import SummonsView, TabView, summons_view


class ScreenView(NamedTuple):
    """Everything that a terminal draws."""

    header: HeaderView
    status: StatusView
    countdown: CountdownView
    table: TableView
    tabs: tuple[TabView, ...]
    dock: DockView
    arranging: ArrangingView
    overlay: OverlayView
    attract: AttractView
    summons: SummonsView
    devices: DevicesView
    notice: str
    pace: int  # what the length of every animation is multiplied by: 1, or 0 for reduced motion


def screen_view(seating: Seating) -> ScreenView:
    """The screen for the table that is in front."""
    controls = seating.front
    session = controls.session
    preferences = seating.preferences
    return ScreenView(
        header=header_view(session),
        status=_status(seating),
        countdown=_countdown(seating),
        table=table_view(controls, preferences),
        tabs=seating.tabs(),
        dock=dock_view(seating),
        arranging=arranging_view(controls, preferences.four_colours),
        overlay=seating.overlay,
        attract=seating.attract,
        summons=summons_view(seating.front, seating.waiting_elsewhere),
        devices=devices_view(seating.devices),
        notice=say(session.notice) if session.notice else "",
        pace=1 if preferences.motion else 0,
    )


def with_time_passed(view: ScreenView, seating: Seating) -> ScreenView:
    """`view` with only its countdowns worked out again, which is much quicker than the whole screen."""
    return view._replace(
        countdown=_countdown(seating),
        tabs=seating.tabs(),
        summons=summons_view(seating.front, seating.waiting_elsewhere),
    )


def _countdown(seating: Seating) -> CountdownView:
    """The countdown, which is not urgent for a player who has pressed Ready, or who has the menu open."""
    controls = seating.front
    countdown = countdown_view(controls.session)
    if countdown.urgent and controls.can_bet and (seating.readiness.is_ready(controls) or seating.overlay.title):
        return countdown._replace(urgent=False)
    return countdown


def _status(seating: Seating) -> StatusView:
    controls = seating.front
    status = status_line(controls.session, controls.slip)
    if status is NO_CREDIT and seating.devices.is_open:
        return StatusView(say("Insert a note or a ticket"), say("Or ask the dealer to buy in."))
    if controls.problem and controls.session.offers():
        return StatusView(controls.problem, status.detail, "alert")
    if controls.removing and controls.can_bet:
        return StatusView(say("Touch the bet to take back"), status.detail, "turn")
    if seating.readiness.is_ready(controls) and status.tone == "turn":
        return status._replace(text=say("Waiting for the other players"))
    return status
