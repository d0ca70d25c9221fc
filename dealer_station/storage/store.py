"""The hash-chained journal and the rows that go with it. Writes gather in a batch, and share one commit."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import msgspec
import sqlalchemy as sa
from msgspec.msgpack import decode, encode
from nacl.exceptions import CryptoError
from nacl.secret import SecretBox

from table_games import SettingsError

from ..records import CARD_BEARING, Input, Outcome, SeatRound
from ..table.play import Carry
from ..table_file import Setup
from . import schema, sqlite

_REPLACEABLE = (schema.balances, schema.setups, schema.clients, schema.staff)
_J, _S = schema.journal.c, schema.seat_rounds.c
_ENTRIES = sa.select(_J.sealed, _J.input, _J.outcome)
_BY_REQUEST = _ENTRIES.where(_J.request_id == sa.bindparam("id"), _J.client == sa.bindparam("client"))
_SEAT_ROUND = sa.select(_S.detail).where(*(_S[name] == sa.bindparam(name) for name in ("table_id", "round", "seat")))


class CommitFailed(RuntimeError):
    """The batch did not reach the disk, so memory is ahead of it."""


@dataclass(frozen=True)
class Origin:
    """When an input came, from whom, and for which table's round."""

    at_ms: int
    table_id: str = ""
    round: int = 0
    client: int = 0
    request_id: str | None = None


class Store:
    def __init__(self, connection: sa.Connection, seal_key: bytes) -> None:
        self._box = SecretBox(seal_key)
        self._connection = connection
        last = self._connection.execute(sa.select(_J.seq, _J.hash).order_by(_J.seq.desc()).limit(1)).first()
        self.length: int = last[0] if last else 0
        self._head: bytes = last[1] if last else b""
        self._rows: defaultdict[sa.Table, list[sqlite.Row]] = defaultdict(list)
        self._balances: dict[str, int] = {}
        self._answered: dict[tuple[int, str], tuple[Input, Outcome]] = {}

    def append(self, origin: Origin, entry: Input, outcome: Outcome, balances: Mapping[str, int]) -> None:
        self.length += 1
        sealed = isinstance(entry.body, CARD_BEARING)
        row = (
            self.length,
            origin.at_ms,
            origin.table_id,
            origin.round,
            origin.client,
            origin.request_id,
            type(entry.body).__name__,
            int(sealed),
            self._seal(entry) if sealed else encode(entry),
            encode(outcome),
        )
        self._head = hashlib.sha256(self._head + encode(row)).digest()
        self.add(schema.journal, (*row, self._head))
        self._rows[schema.transfers] += [
            (self.length, position, origin.table_id, t.round, t.kind, t.source, t.target, t.cents)
            for position, t in enumerate(outcome.transfers)
        ]
        self._rows[schema.seat_rounds] += [
            (origin.table_id, origin.round, seat.seat, sum(result.net_cents for result in seat.results), encode(seat))
            for seat in outcome.seats
        ]
        self._balances |= balances
        if origin.request_id:
            self._answered[origin.client, origin.request_id] = entry, outcome

    def open_round(self, table_id: str, setup: Setup, carry: Carry, software: str) -> None:
        """Mark the latest input as the one from which a restart replays."""
        fingerprint = setup.fingerprint()
        self.add(schema.setups, (fingerprint, encode(setup)))
        self.add(schema.rounds, (table_id, carry.round, self.length, fingerprint, software, self._seal(carry)))

    def add(self, table: sa.Table, row: sqlite.Row) -> None:
        self._rows[table].append(row)

    def commit(self) -> None:
        self._rows[schema.balances] += [(account, cents) for account, cents in self._balances.items() if cents]
        emptied = [{"name": account} for account, cents in self._balances.items() if not cents]
        try:
            for table, rows in self._rows.items():
                sqlite.insert(self._connection, table, rows, replace=table in _REPLACEABLE)
            if emptied:
                account = schema.balances.c.account
                self._connection.execute(sa.delete(schema.balances).where(account == sa.bindparam("name")), emptied)
            self._connection.commit()
        except sa.exc.DBAPIError as error:
            raise CommitFailed(str(error.orig)) from None
        self._rows.clear()
        self._balances.clear()
        self._answered.clear()

    def first_answer(self, client: int, request_id: str) -> tuple[Input, Outcome] | None:
        if answered := self._answered.get((client, request_id)):
            return answered
        row = self._connection.execute(_BY_REQUEST, {"id": request_id, "client": client}).first()
        return self._entry(*row) if row else None

    def seat_round(self, table_id: str, round_: int, seat: int) -> SeatRound | None:
        detail = self._connection.scalar(_SEAT_ROUND, {"table_id": table_id, "round": round_, "seat": seat})
        return decode(detail, type=SeatRound) if detail else None

    def latest_round(self, table_id: str) -> tuple[Setup, Carry, Iterator[tuple[Input, Outcome]]] | None:
        """How a table's open round began, and all that has happened at that table since."""
        rounds, setups = schema.rounds.c, schema.setups.c
        query = sa.select(setups.setup, rounds.carry, rounds.opened_seq).where(rounds.setup == setups.fingerprint)
        row = self._connection.execute(query.where(rounds.table_id == table_id).order_by(rounds.round.desc()).limit(1))
        if not (found := row.first()):
            return None
        since = self._connection.execute(_ENTRIES.where(_J.seq > found[2], _J.table_id == table_id).order_by(_J.seq))
        carry = decode(self._unseal(found[1]), type=Carry)
        return decode(found[0], type=Setup), carry, (self._entry(*entry) for entry in since.all())

    def rows(self, table: sa.Table) -> list[sqlite.Row]:
        return [tuple(row) for row in self._connection.execute(sa.select(table))]

    def _entry(self, sealed: int, entry: bytes, outcome: bytes) -> tuple[Input, Outcome]:
        return decode(self._unseal(entry) if sealed else entry, type=Input), decode(outcome, type=Outcome)

    def _seal(self, value: msgspec.Struct) -> bytes:
        return bytes(self._box.encrypt(encode(value)))

    def _unseal(self, data: bytes) -> bytes:
        try:
            return self._box.decrypt(data)
        except CryptoError:
            raise SettingsError("keys/seal.key does not open station.db; restore the two from one backup") from None
