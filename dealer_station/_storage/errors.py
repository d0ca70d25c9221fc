"""What can go wrong with the database."""

from _livebank.errors import SettingsError


class Unreadable(SettingsError):
    """The database is there, and is damaged or is not a station's."""


class Busy(SettingsError):
    """Something that the station needs is taken or absent for now, so the same command may work later."""


class CommitFailed(RuntimeError):
    """A batch did not reach the disk, so memory is ahead of it."""


class DatabaseLost(CommitFailed):
    """A database server cannot be reached, or has ended the session. A commit under way may have been made."""
