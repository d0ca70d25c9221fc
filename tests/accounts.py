"""Root is bound by no file mode and no exclusive port, so tests of those run their code as an ordinary user."""

import os
import subprocess
import sys

NOBODY = 65534


def start_unprivileged(imports, code, *arguments):
    """Start Python with pipes. `imports` run first, since Python's own files may be closed to that user."""
    drop = f"if not os.getuid(): os.setgid({NOBODY}); os.setuid({NOBODY})"
    script = f"import os, sys\n{imports}\n{drop}\n{code}"
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def give_away(folder):
    """Make a folder and all in it that user's own."""
    if not os.getuid():
        for path in (folder, *folder.rglob("*")):
            os.chown(path, NOBODY, NOBODY)
