import signal
from subprocess import CompletedProcess

import pytest
from typer.testing import CliRunner

from hw_sim._cli import app


@pytest.fixture
def hw_sim():
    """Runs `hw-sim` in this process, which saves a second of start-up. Its station is still a process of its own."""
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)}

    def run(*arguments):
        done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        return CompletedProcess(arguments, done.exit_code, done.stdout, done.stderr)

    yield run
    for number, handler in handlers.items():
        signal.signal(number, handler)
