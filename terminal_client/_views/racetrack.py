"""The call bets of a `WheelLayout`: the sections inside its racetrack, and the choice of what a number there bets."""

from typing import NamedTuple

from _livebank.wording import amount, joined, say
from table_games._engine import Call, WheelLayout
from terminal_client._session.controls import Controls


class TrackSectionView(NamedTuple):
    """A section's label, with what a touch on it would stake. Its key is its cell's."""

    key: str
    title: str
    cost: str
    x: float
    y: float
    width: float
    height: float


class NeighboursView(NamedTuple):
    """A button that chooses how many neighbours a number on the track takes with it."""

    key: str
    neighbours: int
    label: str
    name: str  # for a screen reader
    chosen: bool


class RacetrackView(NamedTuple):
    """The track's sections and its choices of neighbours. Both are empty at a table that takes no call bets."""

    sections: tuple[TrackSectionView, ...] = ()
    choices: tuple[NeighboursView, ...] = ()
    choices_title: str = say("Neighbours")


def racetrack_view(layout: WheelLayout, controls: Controls) -> RacetrackView:
    """The sections and the choices, with the chip that is chosen now."""
    sections = [
        TrackSectionView(cell.wager, call.title, cost_text(call, controls), cell.x, cell.y, cell.width, cell.height)
        for cell in layout.cells
        if cell.wager in layout.sections and (call := controls.calls.at(cell.wager))
    ]
    choices = []
    for count in layout.neighbours:
        label = str(count) if count else layout.track_wager_title
        name = say("Neighbours on each side: {n}", n=count) if count else label
        choices.append(NeighboursView(str(count), count, label, name, chosen=count == controls.calls.neighbours))
    return RacetrackView(tuple(sections), tuple(choices))


def cost_text(call: Call, controls: Controls) -> str:
    """What a call would stake with the chosen chip: `9 × $5 = $45`."""
    cents = controls.cents_added_to(call.wagers[0])
    count = len(call.wagers)
    return joined(" ", [count, "×", amount(cents, short=True), "=", amount(count * cents, short=True)])
