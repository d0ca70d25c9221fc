"""What the seal key does. Without it, the database gives away no hidden card and cannot be forged."""

import hmac

import msgspec
from nacl.exceptions import CryptoError
from nacl.secret import SecretBox

from table_games import SettingsError

from .sqlite import Row

VOUCHER_DIGITS = 18


class Seal:
    def __init__(self, key: bytes) -> None:
        self._box = SecretBox(key)
        self._signing_key = hmac.digest(key, b"signing", "sha256")

    def close(self, value: object) -> bytes:
        return bytes(self._box.encrypt(msgspec.msgpack.encode(value)))

    def open(self, data: bytes) -> bytes:
        try:
            return self._box.decrypt(data)
        except CryptoError:
            raise SettingsError("keys/seal.key does not open station.db; restore the two from one backup") from None

    def _sign(self, *values: object) -> bytes:
        return hmac.digest(self._signing_key, msgspec.msgpack.encode(values), "sha256")

    def link(self, previous: bytes, row: Row) -> bytes:
        """The hash of a journal row, which covers every row before it."""
        return self._sign("link", previous, row)

    def head(self, last_hash: bytes) -> bytes:
        return self._sign("head", last_hash)

    def voucher_number(self, serial: int, issued: str) -> str:
        """The time keeps a serial that is used again, after a restore, from giving an old voucher's number."""
        return f"{int.from_bytes(self._sign('voucher', serial, issued)) % 10**VOUCHER_DIGITS:0{VOUCHER_DIGITS}}"
