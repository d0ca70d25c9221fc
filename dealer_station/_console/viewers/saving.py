"""Saves a page without the system's dialog for files, through which anyone at the table could browse the machine."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths

from _livebank.private_files import write_private


def save_page(name: str, text: str) -> str:
    """Save `text` as the file `name`, in the folder `Livebank` of this account's documents, and say how that went."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    path = Path(documents, "Livebank", name)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_private(path, text)
    except OSError as error:
        return f"{path}: {error.strerror}"
    return f"Saved as {path}"
