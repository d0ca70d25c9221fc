"""Connections to the server, and what becomes of their errors."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, TypeVar

import psycopg
import sqlalchemy as sa
from psycopg.abc import PQGen

from _livebank.errors import SettingsError
from dealer_station._storage.errors import Busy, DatabaseLost, Unreadable
from dealer_station._storage.postgres_url import PostgresUrl

from .values import adapt_for_reading

T = TypeVar("T")

Session = psycopg.Connection[tuple[Any, ...]]

COMMAND = "livebank command"  # what the server's list of sessions calls any but a station's

_LOOK_SECONDS = 0.1
_MOST_SILENT_LOOKS = 50
_CONNECTING = {
    "target_session_attrs": "read-write",  # a replica would grant the lead's lock too
    "connect_timeout": 2,
    "tcp_user_timeout": 5000,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
    "client_encoding": "utf8",
}
# A server may be set up to acknowledge a commit before it is on the disk, or to cut a long reading short.
# Its default compression is slow enough to show in a large settlement, so LZ4 is used where the server has that.
_SETTINGS = """
SELECT set_config(name, 'lz4', false) FROM pg_settings
    WHERE name = 'default_toast_compression' AND 'lz4' = ANY (enumvals);
SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
SET statement_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET default_transaction_isolation = 'read committed';
SET client_min_messages = warning
"""


class _Impatient(Session):
    """Gives up on a server that says nothing for five seconds, as one that is frozen does while its kernel answers.

    It counts its own looks at the socket and reads no clock, so a pause of this process is not held against the server.
    """

    def wait(self, gen: PQGen[T], *_: Any, **more: Any) -> T:
        return super().wait(self._watched(gen), **more | {"interval": _LOOK_SECONDS})

    def _watched(self, operation: PQGen[T]) -> PQGen[T]:
        silent_looks = 0
        try:
            wanted = next(operation)
            while silent_looks < _MOST_SILENT_LOOKS:
                ready = yield wanted
                silent_looks = 0 if ready else silent_looks + 1
                wanted = operation.send(ready)
        except StopIteration as done:
            result: T = done.value
            return result
        self.pgconn.finish()
        raise psycopg.OperationalError("the server does not answer")


def connect(url: PostgresUrl, name: str = COMMAND) -> Session:
    """A session in which each statement commits by itself. Only a command's will wait long. Raises `psycopg.Error`."""
    kind = Session if name == COMMAND else _Impatient
    session = kind.connect(url.secret, autocommit=True, application_name=name, **_CONNECTING)  # type: ignore[arg-type]
    try:
        session.execute(_SETTINGS)
    except psycopg.Error:
        session.close()
        raise
    return session


def why(error: BaseException) -> str:
    """The driver's message, without the lines after its first, which can quote a row."""
    return " ".join(str(error).partition("\n")[0].split()) or type(error).__name__


@contextmanager
def or_lost() -> Iterator[None]:
    """After any error a station knows neither what was committed, nor whether it leads. Raises `DatabaseLost`."""
    try:
        yield
    except psycopg.Error as error:
        raise DatabaseLost(why(error)) from None


@contextmanager
def or_refused(url: PostgresUrl) -> Iterator[None]:
    """Give a command's user the driver's error as a `SettingsError`, which is `Busy` if it may pass."""
    try:
        yield
    except (psycopg.Error, sa.exc.DBAPIError, DatabaseLost) as error:
        cause = error.orig or error if isinstance(error, sa.exc.DBAPIError) else error
        if isinstance(cause, psycopg.errors.UndefinedTable | psycopg.errors.UndefinedColumn):
            raise Unreadable(f"{url}: cannot be read: {why(cause)}") from None
        kind = Busy if isinstance(cause, psycopg.OperationalError | DatabaseLost) else SettingsError
        raise kind(f"{url}: cannot be used: {why(cause)}") from None


def has_tables(session: Session) -> bool:
    query = "SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'alembic_version'"
    return session.execute(query).rowcount > 0


def holds_record(url: PostgresUrl) -> bool:
    """Raises `SettingsError`."""
    with or_refused(url), closing(connect(url)) as session:
        return has_tables(session)


def for_queries(session: Session) -> sa.Connection:
    """The session as `Archive` needs it. Closing the one closes the other."""
    session.autocommit = False  # only in a transaction can rows be fetched a few at a time
    adapt_for_reading(session)
    engine = sa.create_engine(
        "postgresql+psycopg://",
        creator=lambda: session,
        poolclass=sa.NullPool,
        pool_reset_on_return=None,
        hide_parameters=True,
        use_native_hstore=False,
    )
    return engine.connect()


@contextmanager
def reading(url: PostgresUrl) -> Iterator[sa.Connection]:
    """A connection that cannot write, and sees one moment of the database however long it stays open."""
    with or_refused(url), closing(connect(url)) as session:
        if not has_tables(session):
            raise SettingsError(f"{url}: holds no record; put one there with dealer-station init, move or restore")
        session.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
        session.read_only = True
        with for_queries(session) as connection:
            yield connection
