"""A stand-in for a later version's station: a real one, behind a relay that rewrites what it says."""

import threading
from contextlib import ExitStack

import msgpack
import msgspec
import zmq

from protocol import KeyPair, Link
from protocol._client import Address
from protocol._server import Listener
from table_games import GameSpec


class LaterStation:
    """`rewrite` changes each message, as a dict, in place. `asked` has the table and the tag of each request."""

    def __init__(self, console):
        self.asked = []
        self.stop_rewriting()
        self._station = console
        self._keys = KeyPair.generate()
        self._admitted = {}
        self._stop = threading.Event()
        self._listener = Listener(self._keys, "127.0.0.1", (0, 0), lambda key, _: key in self._admitted)
        self.address = Address(*(f"tcp://127.0.0.1:{port}" for port in self._listener.ports), self._keys.public)
        self._thread = threading.Thread(target=self._relay)
        self._thread.start()

    def admit(self, credentials):
        """The credentials with which the holder of `credentials` reaches this station."""
        self._admitted[credentials.keys.public] = credentials.keys
        return self.address.with_keys(credentials.keys)

    def rewrite(self, change, table=""):
        """From now on, change every message, or those of one table."""
        self._rewrite = lambda message, about: change(message) if table in ("", about) else None

    def stop_rewriting(self):
        self.rewrite(lambda message: None)

    def close(self):
        self._stop.set()
        self._thread.join()
        self._listener.close()

    def _rewritten(self, message, table):
        self._rewrite(message, table)
        return msgpack.packb(message)

    def _relay(self):
        listener, dealers, tables, latest = self._listener, {}, {}, {}
        with ExitStack() as stack:
            updates = stack.enter_context(Link(self._station)).sockets[1]
            while not self._stop.is_set():
                sockets = [listener.router, listener.publisher, updates, *dealers.values()]
                zmq.zmq_poll([(socket, zmq.POLLIN) for socket in sockets], 20)
                for route, key, data in listener.requests(100):
                    if route not in dealers:
                        link = Link(self._station.with_keys(self._admitted[key]), subscribe=False)
                        dealers[route] = stack.enter_context(link).sockets[0]
                    request = unpack(data)
                    tables[request["id"]] = request.get("table", "1")
                    self.asked.append((tables[request["id"]], request["body"]["type"]))
                    dealers[route].send(data)
                for route, dealer in dealers.items():
                    while dealer.poll(0):
                        reply = unpack(dealer.recv())
                        listener.reply(route, self._rewritten(reply, tables[reply["id"]]))
                news = list(latest.values()) if listener.has_new_subscriber(100) else []
                while updates.poll(0):
                    news.append(updates.recv())
                for data in news:
                    update = unpack(data)
                    latest[update["table"]] = data
                    listener.broadcast(self._rewritten(update, update["table"]))


def unpack(data):
    return msgpack.unpackb(data, strict_map_key=False)


def parts(value, having):
    """Every map in a message that has the key `having`."""
    inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    found = [part for item in inside for part in parts(item, having)]
    return [*found, value] if isinstance(value, dict) and having in value else found


def new_fields(message):
    """Adds a field to each kind of map, apart from the game's spec, whose every field is in its fingerprint."""
    for having in ("v", "type", "phase", "credit_cents", "tone", "protocol"):
        for part in parts(message, having):
            part["later"] = {"kind": [1, 2]}


def new_phase(message):
    for status in parts(message, "phase"):
        status["phase"] = "auction"


def new_event(message):
    """The round so far, and each update but a heartbeat, have an event of a new kind."""
    for part in parts(message, "status"):
        if not part.get("heartbeat"):
            part["events"] = [*part.get("events", []), {"type": "Rolled", "dice": [3, 4]}]


def new_answer(message):
    if "id" in message and "refusal" not in message:
        message["answer"] = {"type": "Ticket", "code": "X1"}


def new_reason(message):
    if "id" in message:
        message.pop("answer", None)
        message["refusal"] = {"reason": "cooling_off", "message": "Not until tomorrow"}


def new_remedy(message):
    for view in parts(message, "instruction"):
        view["fault"] = {"id": "1", "kind": "jam", "remedies": [{"action": "shake", "title": "Shake the shoe"}]}


def new_tone(message):
    for instruction in parts(message, "tone"):
        instruction["tone"] = "cheer"


def new_engine(message):
    """The fingerprint is the one that this version works out, so that only the engine is unknown."""
    for part in parts(message, "spec"):
        part["spec"]["engine"] = "craps"
        part["status"]["rules"] = msgspec.convert(part["spec"], GameSpec).fingerprint()


def new_rules(message):
    for status in parts(message, "phase"):
        status["rules"] = "0123456789abcdef"


def new_protocol(message):
    message["v"] = 2


def new_envelope(message):
    """A protocol version in which an update has nothing in common with today's."""
    if "status" in message:
        message.clear()
    message["v"] = 2
