"""`python -m hw_sim._harness.tether MODULE ...` runs a module until its parent ends, however that happens."""

import os
import runpy
import signal
import sys
import threading

from .processes import ORDERS


def _listen() -> None:
    # Unbuffered, since a thread that is blocked in sys.stdin holds a lock that the interpreter needs in order to exit.
    with os.fdopen(os.dup(0), "rb", buffering=0) as parent:
        for line in parent:
            ORDERS.put(line.decode().strip())
    os.kill(os.getpid(), signal.SIGTERM)


threading.Thread(target=_listen, daemon=True).start()
del sys.argv[0]
runpy.run_module(sys.argv[0], run_name="__main__")
