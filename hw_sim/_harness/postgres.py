"""A PostgreSQL server of the harness's own, on loopback, in a temporary folder."""

import itertools
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

from dealer_station._harness_door import PostgresUrl
from table_games import SettingsError

_START_SECONDS = 60
_USER = "livebank"
# The shell ends the server when its standard input closes, so that it cannot outlive a harness that is killed.
_TETHERED = '"$@" & server=$!; read -r _; kill -QUIT $server; wait $server'


def find_programs() -> Path:
    """The folder of PostgreSQL's server programs. Raises `SettingsError` if there is none."""
    named = [Path(folder) for folder in [os.environ.get("LIVEBANK_POSTGRES_BIN")] if folder]
    on_path = [Path(found).resolve().parent for found in [shutil.which("initdb")] if found]
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    for folder in (*named, *on_path, *debians):
        if (folder / "initdb").exists():
            return folder
    raise SettingsError("PostgreSQL's server is not installed; install it, or name its folder in LIVEBANK_POSTGRES_BIN")


class PostgresServer:
    """A server that runs inside a `with`. It asks for a password, and makes its commits durable, as a floor's would."""

    def __init__(self) -> None:
        PostgresUrl.parse("postgresql://", "a harness's database")  # it names the extra, if that is missing
        self._programs = find_programs()
        self.password = secrets.token_hex(8)
        self._floors = itertools.count(1)
        self._process: subprocess.Popen[bytes] | None = None
        # The server refuses to run as root.
        self._account: dict[str, Any] = {"user": "nobody", "extra_groups": []} if os.geteuid() == 0 else {}
        self._stack = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            self._folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="livebank-postgres-")))
            (self._folder / "password").write_text(self.password)
            if self._account:
                for path in (self._folder, self._folder / "password"):
                    shutil.chown(path, self._account["user"])
            options = ["-U", _USER, "-A", "password", "--pwfile", "password", "-N", "--no-locale", "-E", "UTF8"]
            command = [str(self._programs / "initdb"), *options, "data"]
            done = subprocess.run(command, cwd=self._folder, capture_output=True, text=True, **self._account)
            if done.returncode:
                raise SettingsError(f"PostgreSQL could not be set up: {done.stderr.strip()}")
            with socket.create_server(("127.0.0.1", 0)) as probe:
                self.port: int = probe.getsockname()[1]
            stack.callback(self.crash)
            self.start()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def start(self) -> None:
        """Start the server, or start it again, and wait until it takes connections."""
        import psycopg

        settings = ("listen_addresses=127.0.0.1", f"port={self.port}", "unix_socket_directories=")
        command = [str(self._programs / "postgres"), "-D", "data", *(f"--{setting}" for setting in settings)]
        with (log_file := self._folder / "server.log").open("ab") as log:
            self._process = subprocess.Popen(
                ["sh", "-c", _TETHERED, "sh", *command],
                cwd=self._folder,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **self._account,
            )
        give_up_at = time.monotonic() + _START_SECONDS
        while True:
            try:
                return self.execute("SELECT 1")
            except psycopg.OperationalError:
                if time.monotonic() > give_up_at:
                    last_words = log_file.read_text(errors="replace").strip().rpartition("\n")[2]
                    raise SettingsError(f"PostgreSQL did not start: {last_words}") from None
                time.sleep(0.05)

    def crash(self) -> None:
        """End the server at once, with no checkpoint. Its next start recovers from its log."""
        if process := self._process:
            self._process = None
            process.communicate()

    def new_database(self) -> str:
        """The URL of an empty place for a floor. It is a schema, which is much quicker to make than a database."""
        schema = f"floor_{next(self._floors)}"
        self.execute(f"CREATE SCHEMA {schema}")
        return f"{self._url}?options=-csearch_path%3D{schema}"

    def execute(self, statement: str, url: str = "") -> None:
        """Run SQL as the server's administrator would, in the place that `url` names."""
        import psycopg

        with psycopg.connect(url or self._url, autocommit=True) as session:
            session.execute(statement.encode())

    @property
    def _url(self) -> str:
        return f"postgresql://{_USER}:{self.password}@127.0.0.1:{self.port}/postgres"
