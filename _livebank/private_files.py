"""Writes files that only their owner may read: keys, vouchers' pages and clips."""

import os
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO

OWNER_ONLY = 0o600
OWNER_AND_GROUP = 0o640


def write_secret(path: Path, data: bytes) -> None:
    """Write a file that only its owner can read, whole or not at all. Raises `OSError`, which names `path`."""
    try:
        descriptor, name = tempfile.mkstemp(dir=path.parent)
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(descriptor)
            Path(name).replace(path)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


@contextmanager
def open_private(path: Path, mode: int = OWNER_ONLY) -> Iterator[BinaryIO]:
    """Open a file to write over, leaving it with at most the permissions `mode`. Raises `OSError`.

    It writes in place, since `path` may be a printer's device or a pipe, whose permissions are left alone.
    """
    with open(path, "wb", opener=partial(os.open, mode=mode)) as file:
        found = os.fstat(file.fileno()).st_mode
        if stat.S_ISREG(found) and stat.S_IMODE(found) & ~mode:
            path.chmod(found & mode)
        yield file


def write_private(path: Path, text: str, mode: int = OWNER_ONLY) -> None:
    """Write `text` as UTF-8, through `open_private`."""
    with open_private(path, mode) as file:
        file.write(text.encode())


def check_writable(path: Path) -> None:
    """Raise `OSError` if `path` cannot be opened for writing. It leaves no new file, and empties no old one."""
    if path.is_fifo():
        return  # to open and close it would end its reader's input
    is_new = not path.exists()
    os.close(os.open(path, os.O_WRONLY | os.O_CREAT, OWNER_ONLY))
    if is_new:
        path.resolve().unlink()
