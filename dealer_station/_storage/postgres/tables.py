"""The record's tables as PostgreSQL has them, and the two more by which stations share it."""

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql

from _livebank.errors import SettingsError
from dealer_station._record import FORMATS
from dealer_station._storage import schema

from .session import Session

# `stations` says only who is there now, so it need not outlive a crash or reach a replica.
_BESIDE_THE_RECORD = f"""
CREATE TABLE alembic_version (version_num text PRIMARY KEY);
INSERT INTO alembic_version VALUES ('{FORMATS[-1]}');
CREATE TABLE leader (epoch bigint NOT NULL, has_moved boolean NOT NULL);
INSERT INTO leader VALUES (0, false);
CREATE UNLOGGED TABLE stations (
    name text PRIMARY KEY,
    requests_address text NOT NULL,
    broadcast_address text NOT NULL,
    tables_digest text NOT NULL,
    seen_at timestamptz NOT NULL
);
CREATE OR REPLACE FUNCTION require_epoch(mine bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF mine IS DISTINCT FROM (SELECT epoch FROM leader) THEN
        RAISE 'another station has taken the lead';
    END IF;
END $$
"""


def create_tables(session: Session) -> None:
    """Call it in a transaction."""
    dialect = postgresql.dialect()  # type: ignore[no-untyped-call]
    for table in map(_for_postgres, schema.metadata.tables.values()):
        statements: list[sa.ExecutableDDLElement] = [sa.schema.CreateTable(table)]
        for statement in statements + [sa.schema.CreateIndex(index) for index in table.indexes]:
            session.execute(str(statement.compile(dialect=dialect)).encode())
    session.execute(_BESIDE_THE_RECORD.encode())


def require_usable(session: Session) -> None:
    """Raise `SettingsError` unless this version may add to the record."""
    query = "SELECT version_num, has_moved FROM alembic_version, leader"
    for version, has_moved in session.execute(query):
        if has_moved:
            raise SettingsError("its record has been moved to another database, and this one is out of date")
        if version != FORMATS[-1]:
            raise SettingsError("its format is unknown; a newer version of Livebank may have written it")


def _for_postgres(table: sa.Table) -> sa.Table:
    """Text sorts by its bytes, and an index ends with the row's key, as both do in SQLite."""
    columns = [
        sa.Column(
            column.name,
            sa.Text(collation="C") if isinstance(column.type, sa.Text) else column.type,
            primary_key=column.primary_key,
            nullable=column.nullable,
            autoincrement=False,
        )
        for column in table.columns
    ]
    indexes = [
        sa.Index(
            index.name,
            *_indexed(table, index),
            unique=index.unique,
            postgresql_where=index.dialect_options["sqlite"]["where"],
        )
        for index in table.indexes
    ]
    return sa.Table(table.name, sa.MetaData(), *columns, *indexes)


def _indexed(table: sa.Table, index: sa.Index) -> list[str]:
    names = index.columns.keys()
    if index.name == "journal_by_request":
        return ["client", "request_id"]  # so that a key's highest id can be looked up
    return names if index.unique else list(dict.fromkeys([*names, *table.primary_key.columns.keys()]))
