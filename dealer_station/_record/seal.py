"""What the seal key does. Without it, the database gives away no hidden card and cannot be forged."""

from hashlib import blake2b

from nacl.exceptions import CryptoError
from nacl.secret import SecretBox

from _livebank.errors import SettingsError

from .rows import JournalRow
from .stored import encode

VOUCHER_DIGITS = 18

# The chain covers the columns from `seq` to `registered`. A column that is added after `hash` changes no old link.
_CHAINED_COLUMNS = 13


class Seal:
    """`record_name` is what messages call the database that the key is for."""

    def __init__(self, key: bytes, record_name: str = "station.db") -> None:
        self.record_name = record_name
        self._box = SecretBox(key)
        self._signer = blake2b(key=key, digest_size=32, person=b"signing")

    def encrypt(self, value: object) -> bytes:
        return bytes(self._box.encrypt(encode(value)))

    def decrypt(self, data: bytes) -> bytes:
        """Raises `SettingsError` if this key did not encrypt it."""
        try:
            return self._box.decrypt(data)
        except CryptoError:
            raise SettingsError(
                f"keys/seal.key does not open {self.record_name}; restore the two from one backup"
            ) from None

    def link(self, previous_hash: bytes, row: JournalRow) -> bytes:
        """The hash that a journal row must have. It covers the row's other columns, and every row before it."""
        return self._sign(previous_hash, row[:_CHAINED_COLUMNS])

    def head(self, last_hash: bytes, digest: bytes) -> bytes:
        """The mark that the journal ends at this hash, with rows of this `Digest`. Format v1 had no digest."""
        return self._sign(last_hash, ("head", digest) if digest else ("head",))

    def part(self, name: str, values: object) -> bytes:
        """One of the hashes that make up a `Digest`."""
        return self._sign(b"", ("part", name, values))

    def voucher_number(self, serial: int, issued: str) -> str:
        """The time keeps a serial that is used again, after a restore, from giving an old voucher's number."""
        number = int.from_bytes(self._sign(b"", ("voucher", serial, issued))) % 10**VOUCHER_DIGITS
        return str(number).zfill(VOUCHER_DIGITS)

    def _sign(self, previous_hash: bytes, values: tuple[object, ...]) -> bytes:
        """Keyed BLAKE2b of the MessagePack array `[previous_hash, values]`."""
        signer = self._signer.copy()
        signer.update(encode((previous_hash, values)))
        return signer.digest()
