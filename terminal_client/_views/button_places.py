"""Where the dock's buttons go. Each kind has a place of its own, in every game and at every prompt.

    betting:   | chips        | free aids      | countdown |                 | rebet, and double the bet |
    deciding:  | back | pass  | go on  | keep  | countdown | stake | give up |                           |
               <------------- free ------------>           <------------------- money ------------------->

No harmless button is ever on the right, and no costly one on the left, so a habit or a second tap cannot cost money.
The buttons that bet on a new round have the corner to themselves, so a late decision cannot become a bet.
"""

from typing import NamedTuple

from table_games._engine import Effect

_GAP = 8
_WIDEST = 216
_MOST_STAKES_IN_PLACE = 3


class Place(NamedTuple):
    """A stretch of the dock's row of buttons."""

    left: float
    width: float


FREE_AIDS = Place(360, 316)
NEW_BETS = Place(1148, 120)  # its buttons are one above the other
_COSTLY_ACTIONS = Place(780, 360)

_PLACES: dict[Effect, Place] = {
    "pass": Place(144, 172),
    "go on": Place(324, 172),
    "keep": Place(504, 172),
    "stake": Place(780, 252),
    "give up": Place(1040, 100),
}

# The number keys are shared out in the same way.
_FIRST_KEYS: dict[Effect, int] = {"go on": 1, "keep": 2, "pass": 3, "stake": 4, "give up": 9}

GO_BACK = Place(12, 124)  # no action is ever here, so a second touch on it does nothing


def shared_out(place: Place, count: int, gap: float = _GAP) -> list[Place]:
    """`place`, divided among this many buttons."""
    width = min(_WIDEST, (place.width - gap * (count - 1)) / count)
    return [Place(place.left + index * (width + gap), width) for index in range(count)]


def places_for(effects: list[Effect]) -> list[Place]:
    """A place for each of a prompt's actions. Those with the same effect share theirs."""
    places = []
    for index, effect in enumerate(effects):
        count = effects.count(effect)
        needs_room = effect == "stake" and count > _MOST_STAKES_IN_PLACE and "give up" not in effects
        shared = _COSTLY_ACTIONS if needs_room else _PLACES[effect]
        places.append(shared_out(shared, count)[effects[:index].count(effect)])
    return places


def number_keys_for(effects: list[Effect]) -> list[str]:
    """The key that takes each of a prompt's actions."""
    return [str(_FIRST_KEYS[effect] + effects[:index].count(effect)) for index, effect in enumerate(effects)]


def place_to_confirm(first_touch: Place) -> Place:
    """The place for a second touch: on the money side, and clear of the first."""
    give_up = _PLACES["give up"]
    stake = _PLACES["stake"]
    was_among_stakes = stake.left <= first_touch.left and first_touch.left + first_touch.width <= give_up.left
    return give_up if was_among_stakes else Place(stake.left, _WIDEST)
