"""A real station, spoken to over its real sockets, properly and improperly."""

import msgpack
import pytest
import zmq
from msgspec.structs import replace

from protocol import Credentials, KeyPair, Link, NoAnswer, requests
from protocol._client import decode_reply, encode
from protocol.replies import Update
from table_games import Reason, Refused


def link_for(bank, seat, **options):
    return Link(Credentials.load(bank.enrol(seat)), **options)


def exchange(link, *frames):
    link.sockets[0].send_multipart(frames)
    assert link.sockets[0].poll(20_000)
    return decode_reply(link.sockets[0].recv())


def bet(bank, cents=10_00):
    status = bank.look().status
    return requests.PlaceBets(status.round, {"main": cents}, status.rules)


def test_a_key_that_is_not_enrolled_gets_nothing(bank):
    with Link(replace(bank.folder.credentials("console"), keys=KeyPair.generate())) as stranger:
        with pytest.raises(NoAnswer):
            stranger.call(requests.Look(), seconds=1.5)
        assert stranger.receive() == []


def test_a_revoked_key_is_cut_off_and_its_seat_keeps_its_credit(bank):
    revoked = bank.terminals.pop(2)
    with link_for(bank, 2) as link:
        assert link.sockets[1].poll(20_000)
        bank.command(requests.Revoke(seat=2))
        with pytest.raises(NoAnswer):
            link.call(requests.Join(), seconds=1)
        bank.terminals[1].place_bets({"main": 10_00})
        bank.close_betting()
        bank.settle()
        assert not [message for message in link.receive() if message.status.phase != "betting"]
    bank.folder.key_file("seat-2").unlink()
    successor = bank.start_terminal(2)
    bank.settle()
    assert successor.credit_cents == revoked.credit_cents == 1000_00


def test_a_key_can_send_only_what_its_role_may(bank):
    with link_for(bank, 1, subscribe=False) as seat, Link(bank.folder.credentials("console")) as console:
        for link, body in [
            (seat, requests.BuyIn(1, 100)),
            (seat, requests.Look()),
            (seat, requests.Pause()),
            (console, bet(bank)),
            (console, requests.Enrol("k" * 40, 9)),
            (console, requests.Void(1, "no supervisor")),
        ]:
            with pytest.raises(Refused) as refused:
                link.call(body)
            assert refused.value.reason == Reason.FORBIDDEN
        for_another = msgpack.unpackb(encode(requests.Request(1, "x", bet(bank))))
        for_another["seat"] = for_another["body"]["seat"] = 2
        assert exchange(seat, msgpack.packb(for_another)).account.seat == 1
    assert (bank.credit(1), bank.credit(2)) == (990_00, 1000_00)


def test_malformed_requests_are_refused_and_move_nothing(bank):
    good = msgpack.unpackb(encode(requests.Request(1, "x", bet(bank))))
    with link_for(bank, 1, subscribe=False) as link:
        for frames, reason, words in [
            ([b""], "malformed", "MessagePack"),
            ([b"\xc1"], "malformed", "MessagePack"),
            ([b"\x91" * 5000], "malformed", "MessagePack"),
            ([msgpack.packb(good), b"more"], "malformed", "MessagePack"),
            ([msgpack.packb(good | {"pad": "x" * 20_000})], "malformed", "at most 16384 bytes"),
            ([msgpack.packb(good | {"deep": [[[[[[[1]]]]]]]})], "malformed", "nests at most 6"),
            ([msgpack.packb(good | {"v": 2})], "version", "version 1"),
            ([msgpack.packb(good | {"table": "9"})], "unknown", "no such table"),
            *(
                ([msgpack.packb(good | {"body": good["body"] | {"bets": {"main": cents}}})], "malformed", "bets")
                for cents in (10.5, "10", True, 2**63, None)
            ),
        ]:
            refusal = exchange(link, *frames).refusal
            assert (refusal.reason, words in refusal.message) == (reason, True)
        link.sockets[0].send(bytes(1_000_000))
    bank.terminals[2].place_bets({"main": 5_00})
    bank.settle()
    assert (bank.credit(1), bank.credit(2)) == (1000_00, 995_00)


def test_a_repeat_gets_its_first_answer_after_a_restart_too(bank):
    bank.command(requests.SignIn(), supervised=True)
    with Link(bank.folder.credentials("console"), subscribe=False) as link:
        buy_in = encode(requests.Request(1, "once", requests.BuyIn(1, 50_00)))
        assert not exchange(link, buy_in).repeat
        assert exchange(link, buy_in).repeat
    bank.restart_station()
    with Link(bank.folder.credentials("console"), subscribe=False) as link:
        assert exchange(link, buy_in).repeat
        other = encode(requests.Request(1, "once", requests.BuyIn(1, 70_00)))
        assert exchange(link, other).refusal.reason == Reason.REPEATED
    assert bank.credit(1) == 1050_00


def test_a_terminal_past_its_rate_is_refused_while_the_others_play_on(make_bank):
    bank = make_bank(network={"requests_per_second": 200}, shoe={"shuffle": "continuous"})
    quiet = bank.start_terminal(2, 100_00)
    with link_for(bank, 1, subscribe=False) as link:
        link.sockets[0].sndtimeo = 20_000
        refused = None
        for _ in range(200):
            for _ in range(50):
                link.sockets[0].send(encode(requests.Request(1, "ping", requests.Ping())))
            if refused := [decode_reply(link.sockets[0].recv()).refusal for _ in range(50)][-1]:
                break
        assert refused.reason == Reason.TOO_FAST
        bank.settle()
        quiet.place_bets({"main": 5_00})
        bank.settle()
    assert quiet.bets == {"main": 5_00}


def test_the_broadcast_cannot_be_read_without_curve(bank):
    with zmq.Context.instance().socket(zmq.SUB) as plain, link_for(bank, 1) as proper:
        plain.linger = 0
        plain.subscribe(b"")
        plain.connect(bank.folder.credentials("console").broadcast_address)
        heard = []
        bank.wait(lambda: heard.extend(proper.receive()) or len(heard) > 2)
        assert all(isinstance(message, Update) for message in heard)
        assert not plain.poll(0)


def test_a_later_clients_request_is_refused_in_plain_words_and_its_new_fields_are_ignored(bank):
    with link_for(bank, 1, subscribe=False) as link:
        reply = exchange(link, msgpack.packb({"v": 1, "id": "a", "body": {"type": "OrderDrink", "what": "tea"}}))
        assert (reply.id, reply.refusal.reason) == ("a", Reason.VERSION)
        assert reply.refusal.message == "This station does not know the request 'OrderDrink'; it needs updating"
        later = msgpack.unpackb(encode(requests.Request(1, "b", bet(bank))))
        later["mood"] = later["body"]["mood"] = "lucky"
        assert exchange(link, msgpack.packb(later)).account.credit_cents == 990_00
