"""A table's setup with a supervisor's change of game or limits laid over its file."""

from typing import Any

from msgspec.structs import replace

from _livebank.settings import convert, folded, known_keys
from dealer_station._table.setup import Change, Setup, ShoeSettings
from table_games import Game, GameSettings, format_money, load_game

from .table_file import TableConfig

_GAME_KEYS = {folded(key) for key in GameSettings.__struct_fields__}


def combined(setup: Setup, game: str, limits: dict[str, tuple[int, int]]) -> Change:
    """A further change to a setup. Limits that were changed before stay, for as long as the game does."""
    name = load_game(game).spec.name if game else setup.spec.name
    earlier = setup.change.limits if setup.change and name == setup.spec.name else {}
    return Change(name, earlier | limits)


def changed_setup(config: TableConfig, change: Change) -> Setup:
    """The file's setup with a change made. Raises `SettingsError`.

    The file's rules and paytables are for its own game; any other has its preset's.
    """
    setup = config.setup
    if change.game == setup.spec.name:
        keys = {key: value for key, value in config.document.items() if folded(key) in _GAME_KEYS}
        settings = convert(keys, GameSettings)
    else:
        settings = GameSettings(game=change.game)
    game = load_game(_with_limits(settings, change))
    if change.game != setup.spec.name:
        config.reader.check_carries(game.deck(), game.spec.title)
    return replace(setup, spec=game.spec, shoe=_shoe_for(game, setup), change=change)


def _with_limits(settings: GameSettings, change: Change) -> GameSettings:
    limits = load_game(settings).spec.limits
    ranges = {wager: (limit.min_cents, limit.max_cents) for wager, limit in limits.items()}
    ranges |= known_keys(change.limits, limits, "limits")
    typed = {
        wager: {"min": format_money(least), "max": format_money(most), "step": format_money(limits[wager].step_cents)}
        for wager, (least, most) in ranges.items()
    }
    return replace(settings, limits=typed)


def _shoe_for(game: Game[Any], setup: Setup) -> ShoeSettings:
    """The file's shoe, as far as it suits the game."""
    shoe = setup.shoe
    if game.spec.shuffle != setup.spec.shuffle:
        shoe = replace(shoe, shuffle=None)
    if game.ritual.burn_after_shown:
        shoe = replace(shoe, burn_cards=min(shoe.burn_cards, 1))
    return shoe
