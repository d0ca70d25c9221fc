"""The stored format is frozen, and nothing that the working classes hold is lost in it."""

import json
from hashlib import blake2b
from pathlib import Path
from typing import get_args

import msgspec
import pytest

import dealer_station
from dealer_station._record import FORMATS, inputs
from dealer_station._record.accounts import Account, AccountKind
from dealer_station._record.rows import JournalRow
from dealer_station._record.seal import Seal
from dealer_station._service.handlers import HANDLERS
from dealer_station._service.handlers.kinds import TableCommand
from dealer_station._table.conversion import STORED_TYPES
from tests.stored.stored_types import stored_types

STORED = Path(__file__).parents[2] / "stored"


def test_the_stored_types_are_those_of_the_latest_format():
    """If this fails, undo the change or name a new format: see "The record" in docs/architecture.md."""
    assert stored_types() == json.loads((STORED / FORMATS[-1] / "types.json").read_text())


def test_the_chain_is_keyed_blake2b_over_a_messagepack_array():
    row = JournalRow(1, 2, "t", 3, 4, None, "k", 0, b"i", b"o", "s", None, None, b"is left out")
    signed = bytes.fromhex("92 c40170 9d 01 02 a174 03 04 c0 a16b 00 c40169 c4016f a173 c0 c0")
    key = bytes(range(32))
    assert Seal(key).link(b"p", row) == blake2b(signed, key=key, digest_size=32, person=b"signing").digest()


def structs_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, msgspec.Struct):
        return [annotation]
    return [kind for inner in get_args(annotation) for kind in structs_in(inner)]


def field_names(kind):
    """With those of the structs inside it."""
    return {
        field.name: [field_names(inner) for inner in structs_in(field.type) if inner is not kind]
        for field in msgspec.structs.fields(kind)
    }


TABLE_COMMANDS = {kind: each.stored_as for kind, each in HANDLERS.items() if isinstance(each, TableCommand)}


@pytest.mark.parametrize(("working", "stored"), (STORED_TYPES | TABLE_COMMANDS).items(), ids=lambda kind: kind.__name__)
def test_each_working_field_has_a_stored_one(working, stored):
    expected = field_names(working)
    if working.__name__ == "Voucher":
        del expected["number"]  # it is worth the money
    if working.__name__ == "Finished":
        del expected["best_wins"]  # they follow from the seats' results
    assert field_names(stored) == expected


def test_a_request_that_is_stored_as_it_was_sent_is_not_taken_for_a_tables_input():
    as_sent = {kind.__struct_config__.tag for kind in HANDLERS if kind not in TABLE_COMMANDS}
    assert not as_sent & {kind.__struct_config__.tag for kind in get_args(inputs.TableInput | inputs.KeyAdded)}


def test_an_account_gives_back_what_it_was_made_of():
    assert (Account.of_hand_pay(7).kind, Account.of_hand_pay(7).seat) == (AccountKind.HAND_PAY, 7)
    assert (Account.of_escrow("12", 345).table_id, Account.of_escrow("12", 345).seat) == ("12", 0)
    assert (Account.of_tips("seat:1").dealer, Account.of_tips("seat:1").seat) == ("seat:1", 0)


def test_only_the_storage_folder_mentions_the_database():
    package = Path(dealer_station.__file__).parent
    outside = [path for path in package.rglob("*.py") if "_storage" not in path.parts]
    words = ("sqlite3", "psycopg", "sqlalchemy", "pragma ", "insert into")
    assert outside
    assert [path.name for path in outside if any(word in path.read_text().lower() for word in words)] == []
