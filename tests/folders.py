"""For tests that a folder is left as it was."""


def contents(folder):
    """Every name under the folder, with the bytes of those that are ordinary files."""
    return {path.relative_to(folder): path.read_bytes() if path.is_file() else None for path in folder.rglob("*")}
