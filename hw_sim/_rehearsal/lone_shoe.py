"""`hw-sim shoe`: a simulated reader with no station of its own, worked by touch or by typing."""

import io
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random

from _livebank.settings import folded, one_of, wrong
from hw_sim._devices.cables import Cable, PtyCable, SocketCable, open_cable
from hw_sim._devices.shoes import SimulatedShoe
from shoe_reader._drivers import SCANNER_PROTOCOL, codes_by_card, default_protocol, driver_named
from table_games import Reason, Refused, SettingsError, game_names, load_game, parse_card

from .cards import ShoeContents
from .moves import ALL_MOVES, BACCARAT_FAULTS, CLEAR, DRAW, RESULT
from .practice_shoe import PracticeShoe

_MOVES = {folded(move.word): move for move in ALL_MOVES}
_DROP_THE_LINE = ("unplug", "restart")


@contextmanager
def lone_shoe(
    game_name: str, protocol: str, *, codes: Path | None, link: Path | None, socket: bool, seed: int | None
) -> Iterator[PracticeShoe]:
    """A shuffled shoe on its cable, from the command's options. Raises `SettingsError` for those that do not fit."""
    game = load_game(one_of(game_name, game_names(), "--game"))
    driver = driver_named(protocol or (SCANNER_PROTOCOL if codes else default_protocol(game.deck())), "--protocol")
    if codes and not driver.takes_code_map:
        raise wrong("--protocol", driver.name, f'--codes is for "{SCANNER_PROTOCOL}" only')
    if not driver.carries(game.deck()):
        advice = f'it cannot read every card of {game.spec.title}; use "{SCANNER_PROTOCOL}"'
        raise wrong("--protocol", driver.name, advice)
    code_map = codes_by_card(codes) if codes else {}
    if codes and (missing := sorted(set(game.deck()) - set(code_map))):
        raise SettingsError(f"{codes}: has no code for {' '.join(missing)}, which {game.spec.title} deals")
    with ExitStack() as stack:
        reader = SimulatedShoe(driver.name, _cable(link, socket, stack), game.spec)
        stack.callback(reader.close)
        reader.twin.codes = code_map
        cards = ShoeContents(game, Random(seed))
        cards.shuffle()
        yield PracticeShoe(game, reader, cards)


def _cable(link: Path | None, socket: bool, stack: ExitStack) -> Cable:
    if link and socket:
        raise SettingsError("give either --link or --socket")
    if socket:
        return SocketCable()
    if not link:
        return open_cable(Path(stack.enter_context(tempfile.TemporaryDirectory())) / "shoe")
    if not hasattr(os, "openpty"):
        raise SettingsError("this system has no pseudo-terminals; use --socket")
    return PtyCable(link)


def work_by_touch(shoe: PracticeShoe) -> None:
    """Show the shoe's window until it is closed."""
    from hw_sim._demo.widgets import ScaledWindow

    from .event_loop import run_windows
    from .shoe_panel import ShoePanel

    heading = f"SIMULATED SHOE, for rehearsal  ·  {shoe.game.spec.title}"
    run_windows(lambda: [ScaledWindow(ShoePanel(shoe, heading, f"Port: {shoe.reader.port}", CLEAR))], lambda: True)


def work_by_typing(shoe: PracticeShoe) -> None:
    """Do what each line of standard input says, until it ends. A wrong line gets a message on standard error."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    for line in sys.stdin or ():
        try:
            print(_obey(shoe, line.strip().removeprefix("\ufeff")), flush=True)
        except (Refused, SettingsError) as why_not:
            print(why_not, file=sys.stderr, flush=True)
    _let_listener_catch_up(shoe)


def _obey(shoe: PracticeShoe, line: str) -> str:
    word = folded(line) if line else DRAW.word
    if word == "help":
        return _help(shoe)
    if word in _DROP_THE_LINE:
        _let_listener_catch_up(shoe)
    if word in _MOVES:
        return _MOVES[word].make(shoe)
    try:
        card = parse_card(line)
    except ValueError:
        raise wrong("the line", line, "type a card such as As, or one of the words that help lists") from None
    if card not in (shoe.reader.twin.codes or shoe.reader.driver.cards):
        raise Refused(Reason.UNKNOWN, f"This reader has no code for {card}.")
    return shoe.draw_named(card)


def _help(shoe: PracticeShoe) -> str:
    meanings = {shoe.game.deck()[-1]: "a card's name draws that card", "(nothing)": "an empty line draws the next card"}
    for move in ALL_MOVES:
        is_baccarats = move in (RESULT, *BACCARAT_FAULTS)
        meanings[move.word] = f"Angel Eye at baccarat: {move.meaning}" if is_baccarats else move.meaning
    return "\n".join(f"{word:<12}{meaning}" for word, meaning in meanings.items())


def _let_listener_catch_up(shoe: PracticeShoe) -> None:
    """Wait for the bytes to be read. A script is faster than any hand, and a closing pseudo-terminal loses them."""
    if isinstance(shoe.reader.cable, PtyCable):
        shoe.reader.cable.wait_until_read()
