"""The address of a PostgreSQL database. It can hold a password, so nothing prints it whole."""

from dataclasses import dataclass
from importlib.util import find_spec
from urllib.parse import urlsplit

from _livebank.errors import SettingsError

_EXAMPLE = "postgresql://livebank:PASSWORD@db.example/livebank"


@dataclass(frozen=True, repr=False)
class PostgresUrl:
    """As text it is the server and the database, without the user, the password or any option."""

    secret: str
    shown: str

    @classmethod
    def parse(cls, typed: str, source: str) -> "PostgresUrl":
        """Raises `SettingsError`, which names `source` and quotes nothing of what was typed."""
        if not find_spec("psycopg"):
            raise SettingsError(
                f"{source}: PostgreSQL needs Livebank's postgres extra; install it with: pip install '.[postgres]'"
            )
        import psycopg

        scheme, _, rest = typed.strip().strip("'\"").partition("://")
        if scheme.lower() not in ("postgresql", "postgres") or any(map(str.isspace, rest)):
            raise SettingsError(f"{source}: write the database's URL on one line, with no spaces, as {_EXAMPLE}")
        url = f"postgresql://{rest}"
        try:
            # An unescaped sign in a password would make the rest of it a host's name, which errors quote.
            if rest.count("@") > 1 or rest.count("@") != urlsplit(url).netloc.count("@"):
                raise ValueError
            parts = psycopg.conninfo.conninfo_to_dict(url)
        except (ValueError, psycopg.Error):
            raise SettingsError(
                f"{source}: is not a URL that PostgreSQL understands, such as {_EXAMPLE}; "
                "in a password, write @ as %40, / as %2F, ? as %3F, # as %23 and % as %25"
            ) from None
        port = f":{parts['port']}" if parts.get("port") else ""
        return cls(url, f"postgresql://{parts.get('host', '')}{port}/{parts.get('dbname', '')}")

    def exists(self) -> bool:
        """Whether it holds a record, as `Path.exists` says of SQLite's. Raises `SettingsError`."""
        from .postgres import holds_record

        return holds_record(self)

    def __repr__(self) -> str:
        return self.shown
