"""A new terminal trades the code that a supervisor issued for a key of its own."""

from pathlib import Path

from protocol import Credentials, KeyPair, Link, NoAnswer, requests
from protocol._client import Address, UnreadableAnswer
from table_games import SettingsError

_PATIENCE_SECONDS = 4


def pair(address: Address, code: str, key_file: Path) -> Credentials:
    """Write a new key to `key_file` and return it. Raises `SettingsError` or `Refused` if the code is not taken."""
    credentials = address.with_keys(KeyPair.generate())
    with Link(address.with_keys(KeyPair.from_code(code)), subscribe=False) as link:
        try:
            link.call(requests.Pair(credentials.keys.public), seconds=_PATIENCE_SECONDS)
        except UnreadableAnswer:
            raise SettingsError("This terminal needs updating to pair with this station") from None
        except NoAnswer:
            # A wrong code is a key that the station does not know, and such a key gets no answer at all.
            raise SettingsError("The code is wrong or too old, or the station cannot be reached") from None
    credentials.save(key_file)
    return credentials
