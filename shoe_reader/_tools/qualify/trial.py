"""One trial, from opening the port to writing the report."""

from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal

from _livebank.cards import STANDARD_DECK
from shoe_reader._capture import Piece
from shoe_reader._settings import ReaderSettings
from shoe_reader._tools.inbox import Inbox
from shoe_reader._tools.protocol_check import ProtocolCheck
from table_games import Game, SettingsError

from .log import TrialLog
from .procedure import Abandoned, Interrupted, Procedure
from .report import TrialReport, as_json, as_text
from .verdict import failures, judge_steps, score_step

_INTERRUPTED = "the trial was interrupted"


def qualify_reader(
    settings: ReaderSettings, game: Game[Any] | None, wait_seconds: float, out: Path | None, *, json: bool
) -> TrialReport:
    """Run a trial with `game`'s deck or a standard one. Print its report, write it to `out` if given, and return it.

    Before any card is asked for, raises `SettingsError` if the port cannot be opened or the reader cannot carry the
    deck, and `OSError` if `out` cannot be written.
    """
    deck = game.deck() if game else STANDARD_DECK
    settings.check_carries(deck, game.spec.title if game else "a standard deck")
    check = ProtocolCheck(settings)
    with Inbox(settings) as inbox:
        _wait_for_port(inbox, settings)
        if out:
            out.open("a").close()  # so that a file that cannot be written shows now, not after 52 cards
        inbox.listen_for_enter()
        procedure = Procedure(inbox, settings.driver, check, deck, wait_seconds)
        why_stopped = _run(procedure)
        report = _report(settings, game, procedure.log, check, why_stopped)
        text = as_json(report) if json else as_text(report)
        try:
            if out:
                out.write_text(text, encoding="utf-8")
        finally:
            print(text, end="", flush=True)
    return report


def _wait_for_port(inbox: Inbox, settings: ReaderSettings) -> None:
    """The first piece says whether the port has opened. pyserial limits how long that can take."""
    while not inbox.interrupted:
        piece = inbox.take()
        if isinstance(piece, Piece):
            if piece.link == "disconnected":
                raise SettingsError(f"{settings.port} cannot be opened: {inbox.why_disconnected}")
            return


def _run(procedure: Procedure) -> str:
    """Run the steps. Returns why they stopped early, or an empty string if they did not."""
    try:
        procedure.run()
    except (Abandoned, Interrupted) as stop:
        procedure.log.drop_unfinished()
        return _INTERRUPTED if isinstance(stop, Interrupted) else str(stop)
    return ""


def _report(
    settings: ReaderSettings, game: Game[Any] | None, log: TrialLog, check: ProtocolCheck, why_stopped: str
) -> TrialReport:
    steps = judge_steps(log, reports_unread_cards=settings.driver.reports_unread_cards)
    failed = [why_stopped] if why_stopped else []
    if check.advice() and not check.better_protocol:
        failed.append(check.advice())
    if game and log.round.shoe_plays and not settings.plays(game.spec):
        failed.append(f"the shoe plays its own game, so it cannot deal {game.spec.title}")
    failed += failures(log, steps)
    verdict: Literal["pass", "fail"] = "fail" if failed else "pass"
    cards = score_step(log, "deck")
    stray = check.stray_bytes()
    return TrialReport(
        verdict="interrupted" if why_stopped == _INTERRUPTED else verdict,
        failures=failed,
        port=settings.port,
        protocol=settings.protocol,
        baud=settings.baud_rate,
        game=game.spec.name if game else None,
        software=f"livebank {version('livebank')}",
        time=datetime.now().astimezone().isoformat(timespec="seconds"),
        dealt_in_rounds=log.round.shoe_plays,
        cards_drawn=cards.drawn,
        cards_read=cards.read,
        read_rate=cards.read / cards.drawn if cards.drawn else None,
        misreads=cards.misreads,
        unread=cards.unread,
        doubles=cards.doubles,
        lost=cards.lost,
        phantoms=cards.phantoms,
        gaps=log.gaps,
        dropouts=log.dropouts,
        rereads_dropped=log.rereads,
        alarms=dict(log.alarms),
        bytes_heard=check.bytes_heard,
        bytes_not_understood=stray.count,
        sample_not_understood=stray.sample.hex(" "),
        understood_by=check.better_protocol,
        steps=steps,
    )
