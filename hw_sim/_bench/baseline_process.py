"""The least that any station must do, with none of Livebank's code: commit, then send under CURVE.

For each byte on the serial line it commits a row and publishes. For each batch of requests it commits and echoes.
"""

import json
import os
import sqlite3
import sys
from pathlib import Path

import zmq

_UPDATE = bytes(160)  # the size of a card's broadcast


def main(folder: Path, port: str, secret_key: str) -> None:
    database = sqlite3.connect(folder / "baseline.db")
    database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE inputs (data)")
    context = zmq.Context()
    line = os.open(port, os.O_RDONLY | os.O_NOCTTY)
    poller = zmq.Poller()
    router = context.socket(zmq.ROUTER)
    publisher = context.socket(zmq.PUB)
    sockets = router, publisher
    for socket in sockets:
        socket.curve_server = True
        socket.curve_secretkey = secret_key.encode()
        socket.backlog = 2048
        socket.bind("tcp://127.0.0.1:0")
    (folder / "baseline.tmp").write_text(json.dumps([socket.get_string(zmq.LAST_ENDPOINT) for socket in sockets]))
    (folder / "baseline.tmp").rename(folder / "baseline.json")
    poller.register(router, zmq.POLLIN)
    poller.register(line, zmq.POLLIN)
    while True:
        if line in dict(poller.poll()):
            with database:
                database.execute("INSERT INTO inputs VALUES (?)", (os.read(line, 4096),))
            publisher.send(_UPDATE)
            continue
        batch = []
        try:
            while True:
                batch.append(router.recv_multipart(zmq.NOBLOCK))
        except zmq.Again:
            with database:
                database.executemany("INSERT INTO inputs VALUES (?)", [frames[1:] for frames in batch])
        for frames in batch:
            router.send_multipart(frames)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
