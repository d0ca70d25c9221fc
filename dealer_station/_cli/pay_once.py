"""Sends a money command so that running it again, after an answer that never came, cannot pay twice.

The request's id is written to the data folder before the request is sent, and removed once its answer is in. The same
command finds it there and sends that id again, which the station carries out at most once, even across a restart.
"""

import hashlib
import os
import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from datetime import datetime
from functools import partial
from pathlib import Path

import msgspec
import typer

from _livebank.private_files import write_secret
from dealer_station._money.same_cash import SAME_CUSTOMER_SECONDS
from dealer_station._setup.data_folder import DataFolder, flush, holding_lock
from protocol import Credentials, Link, requests
from protocol._client import Courier, UnreadableReply, request_ids, require_sendable
from protocol.replies import Paid, Reply, Voucher
from table_games import Reason, SettingsError

from . import options

MONEY_MAY_HAVE_MOVED = 3  # the exit status; a refusal's is 2

_POLL_MS = 100
_LOCK_SECONDS = 30
_HOW_TO_FIND_OUT = (
    "It may have gone through. To find out, run this same command again: it cannot pay twice. "
    "dealer-station events also lists it, if it did."
)


class _Attempt(msgspec.Struct, frozen=True):
    request_id: str
    cents: int
    began: str


def pay_once(
    data: Path,
    what: str,
    body_for: Callable[[int], requests.Body],
    cents: Callable[[], int],
    approval: requests.Approval,
    table: int = 0,
    second: requests.Approval | None = None,
) -> tuple[int, Reply]:
    """Send `body_for(cents())`, and return that amount and the reply. Raises `SettingsError` if it is refused.

    Commands with the same `what` are the same command. If the last of them had no answer, its request is sent again
    instead, for the amount that it had. With no answer, this says so and exits with `MONEY_MAY_HAVE_MOVED`.
    """
    folder = DataFolder(data)
    attempt_file = data / "unanswered" / f"{hashlib.sha256(os.fsencode(what)).hexdigest()}.json"
    try:
        credentials = folder.running_station()
    except SettingsError as error:
        if attempt_file.exists():
            raise _unknown(f"{error}. The earlier attempt still has no answer") from None
        raise
    with _one_at_a_time(attempt_file):
        attempt = _earlier_attempt(attempt_file)
        is_retry = attempt is not None
        # An old attempt's answer must not pass for this command's, which may be for another customer.
        is_stale = is_retry and time.time() - attempt_file.stat().st_mtime > SAME_CUSTOMER_SECONDS
        if not attempt:
            attempt = _Attempt(next(request_ids()), cents(), f"{datetime.now():%Y-%m-%d %H:%M:%S}")
        body = body_for(attempt.cents)
        require_sendable(body, approval, second)
        if not is_retry:
            write_secret(attempt_file, msgspec.json.encode(attempt))
            flush(attempt_file.parent)
        ask = partial(_answer, credentials, attempt.request_id, body, (approval, second), table)
        reply = ask()
        # Only a refusal that is in the journal settles the earlier attempt, and that one comes again as a repeat.
        if is_retry and reply.refusal and not reply.repeat and not ask().repeat:
            raise _unknown(f"{reply.refusal.message}. The earlier attempt still has no answer")
        try:
            attempt_file.unlink()
        except OSError as error:
            print(f"{attempt_file}: {error.strerror}; delete it before the next such command", file=sys.stderr)
    if reply.refusal:
        again = f" (the answer to the attempt of {attempt.began}; run the command again)" if is_retry else ""
        advice = "; name them with --second" if reply.refusal.reason == Reason.NEEDS_SECOND_PERSON else ""
        raise SettingsError(reply.refusal.message + advice + again)
    if is_stale and reply.repeat:
        raise SettingsError(
            f"Nothing was done now. The same command had no answer at {attempt.began}, and did go through"
            f"{_what_it_paid(reply)}. If this is a new one, run the command again."
        )
    if is_retry and reply.repeat:
        print(
            f"The attempt of {attempt.began} did go through, and no more money has moved now. This is its answer: "
            "act on it only once. If you meant a new one, run the command again.",
            file=sys.stderr,
        )
    return attempt.cents, reply


def _what_it_paid(reply: Reply) -> str:
    voice = options.voice_of(reply)
    if isinstance(reply.answer, Voucher):
        return f", as voucher {reply.answer.serial} for {voice.money(reply.answer.cents)}"
    return f", for {voice.money(reply.answer.cents)}" if isinstance(reply.answer, Paid) else ""


def _one_at_a_time(attempt_file: Path) -> AbstractContextManager[None]:
    """Lock an attempt's file, or the same command run twice at once would take the other for an earlier attempt."""
    attempt_file.parent.mkdir(mode=0o700, exist_ok=True)
    lock = attempt_file.with_name(
        f"{attempt_file.name[:2]}.lock"
    )  # these stay behind, so all attempts share 256 of them
    return holding_lock(lock, _LOCK_SECONDS, "another money command is still running, so this one was not sent")


def _earlier_attempt(attempt_file: Path) -> _Attempt | None:
    try:
        return msgspec.json.decode(attempt_file.read_bytes(), type=_Attempt)
    except FileNotFoundError:
        return None
    except msgspec.DecodeError:
        raise SettingsError(
            f"{attempt_file}: damaged; see in dealer-station events whether the earlier attempt went through, "
            "and delete it"
        ) from None


def _answer(
    credentials: Credentials,
    request_id: str,
    body: requests.Body,
    approvals: tuple[requests.Approval, requests.Approval | None],
    table: int,
) -> Reply:
    with Link(credentials, subscribe=False) as link, suppress(KeyboardInterrupt):
        courier = Courier(link.send, time.monotonic, str(table or ""), iter([request_id]))
        courier.post(body, *approvals)
        give_up_at = time.monotonic() + options.ANSWER_SECONDS
        while time.monotonic() < give_up_at:
            link.sockets[0].poll(_POLL_MS)
            for reply in link.receive():
                if isinstance(reply, Reply) and courier.answered_by(reply):
                    if isinstance(reply, UnreadableReply) and not reply.refusal:
                        raise _unknown("this program needs updating to read the station's answer")
                    return reply
            courier.tick()
    raise _unknown(f"no answer from a station at {credentials.requests_address}")


def _unknown(why: str) -> typer.Exit:
    """Say that the outcome is unknown, and return the exit to raise."""
    print(f"{why}. {_HOW_TO_FIND_OUT}", file=sys.stderr)
    return typer.Exit(MONEY_MAY_HAVE_MOVED)
