"""A real station's limits, which join its listener to its loop."""

import psutil

from dealer_station._record.rows import JournalRow
from dealer_station._storage import open_archive
from hw_sim import Bank
from protocol import Credentials, Link, requests
from protocol._client import decode_reply, encode


def events(bank):
    with open_archive(bank.folder.database) as archive:
        return [row.note for row in archive.every(JournalRow) if row.kind == "OverLimit"]


def test_a_key_that_floods_is_cut_off_and_the_next_seat_bets_under_a_cap_on_memory_and_files(make_bank):
    bank = make_bank(network={"requests_per_second": 200}, shoe={"shuffle": "continuous"})
    quiet = bank.start_terminal(2, 100_00)
    station = psutil.Process(bank.station.process.pid)
    station.rlimit(psutil.RLIMIT_DATA, (station.memory_info().data + 64 * 2**20,) * 2)
    station.rlimit(psutil.RLIMIT_NOFILE, (400, 400))
    with Link(Credentials.load(bank.enrol(1)), subscribe=False) as link:

        def flood():
            for _ in range(50):
                link.send(requests.Request(1, "x" * 15_000, requests.Ping()))
            return [note for note in events(bank) if "seat 1" in note and "cut off" in note]

        assert bank.wait(flood)
        bank.settle()
        quiet.place_bets({"main": 5_00})
        bank.settle()
    assert quiet.bets == {"main": 5_00}


def test_consoles_that_share_a_key_have_a_rate_for_each_table():
    rate = 50
    tables = [{"game": "casino-war", "number": n, "network": {"requests_per_second": rate}} for n in (1, 2, 3)]
    with Bank(*tables) as bank, Link(bank.folder.credentials("console"), subscribe=False) as link:
        dealer = link.sockets[0]
        dealer.rcvtimeo = 20_000
        for _ in range(5):
            for _ in range(rate):
                dealer.send(encode(requests.Request(1, "look", requests.Look())))
            assert not [reply.refusal for reply in (decode_reply(dealer.recv()) for _ in range(rate)) if reply.refusal]
