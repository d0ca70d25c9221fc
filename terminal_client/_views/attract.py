"""What an empty seat shows to passers-by."""

from typing import Any, NamedTuple

from _livebank.wording import say
from table_games import Game
from table_games._games import design_of

from .drawings import LogoView, logo_view


class AttractView(NamedTuple):
    """The attract screen. It is hidden while it has no title."""

    title: str = ""
    colour: str = "#000000"
    rail: str = "#000000"
    logo: LogoView = LogoView()
    cards: tuple[str, ...] = ()  # drawn as a fan
    notice: str = ""
    slogan: str = say("Real cards, and a real dealer.")
    invitation: str = ""


def attract_view(game: Game[Any], notice: str, *, takes_notes: bool = False) -> AttractView:
    """The attract screen, with the game's own name, cloth and cards."""
    design = design_of(game)
    return AttractView(
        title=say(game.spec.title),
        colour=design.colour,
        rail=design.rail,
        logo=logo_view(game),
        cards=tuple(design.attract_cards or game.deck()[-5:]),
        notice=say(notice),
        invitation=say("Insert a note or a ticket") if takes_notes else say("Touch to play"),
    )
