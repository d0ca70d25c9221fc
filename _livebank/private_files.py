"""Writes files that are worth money to whoever reads them, such as a voucher's page."""

import os
import stat
from pathlib import Path

OWNER_ONLY = 0o600
OWNER_AND_GROUP = 0o640


def write_private(path: Path, text: str, mode: int = OWNER_ONLY) -> None:
    """Write `text` as UTF-8, to a file that has at most the permissions `mode`. Raises `OSError`.

    It writes in place, since `path` may be a printer's device or a pipe, whose permissions are left alone.
    """
    with open(path, "w", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        found = os.fstat(file.fileno()).st_mode
        if stat.S_ISREG(found) and stat.S_IMODE(found) & ~mode:
            path.chmod(found & mode)
        file.write(text)


def check_writable(path: Path) -> None:
    """Raise `OSError` if `path` cannot be opened for writing. It leaves no new file, and empties no old one."""
    if path.is_fifo():
        return  # to open and close it would end its reader's input
    is_new = not path.exists()
    os.close(os.open(path, os.O_WRONLY | os.O_CREAT, OWNER_ONLY))
    if is_new:
        path.resolve().unlink()
