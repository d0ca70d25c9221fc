"""`python -m tests.fuzz.run TARGET [libFuzzer options]`. A failing input lands in `found/`, which the tests replay."""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["shoe_reader", "protocol", "table_games", "terminal_client._devices"]):
    from hw_sim._devices.catalogue import twin_of
    from protocol import requests
    from protocol._server import encode
    from tests.fuzz.targets import RECORDING_HEADER, TARGETS

name, *options = sys.argv[1:]
if name == "request":
    bodies = (
        requests.PlaceBets(1, {"main": 500}, "x"),
        requests.Remedy("f", "enter", "As"),
        requests.Enrol("k" * 40, 1),
    )
    seeds = [encode(requests.Request(1, "id", body, "1", requests.Approval("a", "1"))) for body in bodies]
elif name == "capture":
    seeds = [RECORDING_HEADER, b'{"seconds":0.1,"link":"connected"}\r\n{"seconds":2,"hex":"41 73"}\n{"sec']
elif name == "play-report":
    seeds = [b"\x81\x80\n\xc0\xa2\n\xd1\x9b\n\xc2\n\x82"]
elif name == "id003":
    seeds = [b"\xfc\x06\x13\x63\xa2\xd8", b"\x40\n\x1b\n\x8a\x61\x01\x01\x00\n\x1a\n\x13\x6f123\n\x15"]
elif name in ("tcl", "escpos"):
    seeds = [b"*S|0|GURUSAG18|P|P|@|@|@|P0|*", b"\x12\x1e\x1a\x72"]
else:
    twin = twin_of(name)
    seeds = [twin.card("Ts") + twin.noise + twin.unread() + twin.card("2c"), b"<W0x01>[Game]<Card: 10H >"]
(Path(__file__).parent / "found").mkdir(exist_ok=True)
with tempfile.TemporaryDirectory() as corpus:
    for number, seed in enumerate(seeds):
        Path(corpus, str(number)).write_bytes(seed)
    found = f"-artifact_prefix={Path(__file__).parent / 'found' / name}-"
    atheris.Setup([name, corpus, found, "-max_len=700", *options], lambda data: TARGETS[name](data))
    atheris.Fuzz()
