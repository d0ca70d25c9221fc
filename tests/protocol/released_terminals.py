"""A script for the first release's code to run: a terminal's window, and a bare session, each with its own seat.

It takes the two key files. Each line of its input is a JSON order, and is answered with a line of what both show.
"""

import json
import sys
from collections import Counter, defaultdict
from pathlib import Path

from PySide6.QtCore import QSocketNotifier, QTimer
from PySide6.QtGui import QGuiApplication
from terminal_client._window import TerminalWindow

import protocol
from protocol import Credentials, Link
from protocol.replies import Update
from terminal_client import SeatSession


class Terminals:
    def __init__(self, window_key, session_key):
        self.terminal = TerminalWindow(Credentials.load(Path(window_key)))
        self.terminal.window.show()
        self.link = Link(Credentials.load(Path(session_key)))
        self.sessions = {table: SeatSession(self.send, table=table) for table in "123"}
        self.joins, self.updates = defaultdict(set), Counter()

    def send(self, request):
        if isinstance(request.body, protocol.requests.Join):
            self.joins[request.table].add(request.id)
        self.link.send(request)

    def run_sessions(self):
        for message in self.link.receive():
            if isinstance(message, Update):
                self.updates[message.table] += 1
            for session in self.sessions.values():
                session.receive(message)
        for session in self.sessions.values():
            session.tick()

    def obey(self):
        if not (line := sys.stdin.readline()):
            QGuiApplication.exit()
            return
        match json.loads(line):
            case ["touch", *touch]:
                self.terminal.screen.touch(*touch)
            case ["session", method, argument]:
                getattr(self.sessions["1"], method)(argument)
        print(json.dumps(self.state()), flush=True)

    def state(self):
        tables = self.terminal.screen.seating.tables
        return {
            "code": protocol.__file__,
            "texts": " | ".join(texts(self.terminal.window.contentItem())),
            "window": {table: state_of(controls.session) for table, controls in tables.items()},
            "session": {table: state_of(session) for table, session in self.sessions.items()},
            "joins": {table: len(ids) for table, ids in self.joins.items()},
            "updates": self.updates,
        }


def texts(item):
    for child in item.childItems():
        if child.isVisible():
            if child.inherits("QQuickText"):
                yield child.property("text")
            yield from texts(child)


def state_of(session):
    played = session.last_round
    return {
        "in_step": session.in_step,
        "trouble": session.trouble,
        "why_no_bets": session.why_no_bets(),
        "round": session.status and session.status.round,
        "bets": session.bets,
        "deciding": bool(session.offers()),
        "credit": session.credit_cents,
        "results": played and played.confirmed and [played.wagers, played.confirmed],
    }


if __name__ == "__main__":
    app = QGuiApplication([])
    terminals = Terminals(*sys.argv[1:])
    timer = QTimer(interval=10)
    timer.timeout.connect(terminals.run_sessions)
    timer.start()
    orders = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read)
    orders.activated.connect(terminals.obey)
    app.exec()
    terminals.terminal.close()
    terminals.link.close()
