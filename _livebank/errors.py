"""The three ways in which something can be wrong: a person's file, a request, or this program."""

from enum import StrEnum


class SettingsError(ValueError):
    """A file or an option cannot be used. The message says where, and what would do."""


class InvariantError(RuntimeError):
    """Money or cards are in a state that must not exist. Play stops."""


class Reason(StrEnum):
    """Why a request was refused. Programs compare these; people read `Refused.message`."""

    MALFORMED = "malformed"
    VERSION = "version"
    TOO_FAST = "too_fast"
    FORBIDDEN = "forbidden"
    LATE = "late"
    REPEATED = "repeated"
    LOCKED = "locked"
    NOT_NOW = "not_now"
    UNKNOWN = "unknown"
    UNDER_LIMIT = "under_limit"
    OVER_LIMIT = "over_limit"
    OFF_STEP = "off_step"
    NEEDS_WAGER = "needs_wager"
    NO_CREDIT = "no_credit"
    NOT_OFFERED = "not_offered"
    NEEDS_SECOND_PERSON = "needs_second_person"


class Refused(Exception):
    """A request was turned down, and changed nothing.

    `reason` is for programs. `message` is for people, as a plain string in English with amounts in dollars, and
    `phrase` is the same words for a `Voice` to render.
    """

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(str(message))
        self.reason = reason
        self.message = str(message)
        self.phrase = message
